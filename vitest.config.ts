import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{app,components,db,lib,scripts,test}/**/*.test.{ts,tsx}"],
    exclude: ["**/node_modules/**", "scripts/peers/**"],
    // A test starts real servers and a database, on a machine that may be busy with other test files.
    testTimeout: 90_000,
    hookTimeout: 120_000,
    maxWorkers: "100%",
    // It imports `next/server` with no extension, which only a bundler resolves.
    server: { deps: { inline: ["next-auth"] } },
  },
});
