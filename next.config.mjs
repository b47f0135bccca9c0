import { readFileSync } from "node:fs";

const { dependencies } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

/** @type {import("next").NextConfig} */
export default {
  // Left out of the bundle, they cost no build time, and the routes share one copy of each with the worker.
  serverExternalPackages: Object.keys(dependencies).filter((name) => !/^next|react/.test(name)),
  // `npm run types` checks them.
  typescript: { ignoreBuildErrors: true },
  poweredByHeader: false,
  skipTrailingSlashRedirect: true,
  // Titles are static, so every caller gets its title with the page. Next would otherwise stream it in afterwards.
  htmlLimitedBots: /./,
  images: { unoptimized: true },
  experimental: {
    cpus: 1,
    serverMinification: false,
    // A refresh that meets a dropped connection waits and retries. Otherwise it reloads the page, and typed words are lost.
    useOffline: true,
  },
  // Tracing lists the files that a serverless host would need. This server never reads the list, and it is slow to make.
  outputFileTracingRoot: import.meta.dirname,
  outputFileTracingExcludes: { "next-server": ["**/*"] },
  webpack: (config) => ({
    ...config,
    plugins: config.plugins.filter(
      (/** @type {object} */ plugin) => plugin.constructor.name !== "TraceEntryPointsPlugin",
    ),
  }),
};
