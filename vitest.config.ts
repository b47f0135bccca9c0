import { defineConfig } from "vitest/config";

/** Slow by nature. A new set of these kinds is named `*.slow.test.ts`. */
const SLOW = [
  "test/**/*.slow.test.ts",
  "test/channels/promises.test.ts",
  "test/blocks/posts.test.ts",
  // They start, kill or restart processes and whole databases.
  "test/**/{killed,two-processes,two-workers,private-hosts,curl-walk,funded-walk,restored}.test.ts",
  "test/ops/{backup,command,desk,restore-mid-list}.test.ts",
  "test/upgrade/*.test.ts",
  // They wait in real time, on an IMAP server, a poll or a call.
  "test/mail/{imap,tls}.test.ts",
  "test/phone/{conversations,follow-ups}.test.ts",
  // It rehearses hundreds of generated plans.
  "lib/core/plan/any-form.test.ts",
];

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    projects: [
      {
        extends: true,
        test: { name: "quick", include: ["{app,components,db,lib,scripts,test}/**/*.test.{ts,tsx}"], exclude: SLOW },
      },
      { extends: true, test: { name: "slow", include: SLOW } },
    ],
    exclude: ["**/node_modules/**", "scripts/peers/**"],
    // A test starts real servers and a database, on a machine that may be busy with other test files.
    testTimeout: 90_000,
    hookTimeout: 120_000,
    // More than one a core, because a test spends part of its time waiting for the worker's next look.
    maxWorkers: "150%",
    // Files share a worker's modules. Loading the product and its SDKs afresh takes longer than most files' tests.
    isolate: false,
    // It imports `next/server` with no extension, which only a bundler resolves.
    server: { deps: { inline: ["next-auth"] } },
  },
});
