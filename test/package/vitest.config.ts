import { defineConfig } from "vitest/config";

// These install every dependency afresh, so `npm test` leaves them out.
export default defineConfig({ test: { include: ["test/package/*.slow.ts"], testTimeout: 20 * 60_000 } });
