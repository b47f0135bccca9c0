import { defineConfig } from "vitest/config";

// These install every dependency afresh, so `npm test` leaves them out.
export default defineConfig({
  test: { include: ["test/package/*.slow.ts"], testTimeout: 30 * 60_000, hookTimeout: 5 * 60_000 },
});
