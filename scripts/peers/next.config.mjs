/** @type {import("next").NextConfig} */
export default {
  typescript: { ignoreBuildErrors: true },
  poweredByHeader: false,
  outputFileTracingRoot: import.meta.dirname,
  experimental: { cpus: 1 },
};
