import { forgetOldKeys } from "../agents/idempotency";
import { forgetOldEvents } from "../agents/read-events";
import { HOUR } from "../walk/time";
import type { Duty } from "./duty";
import { keepLooking } from "./keep-looking";

export const agentsDuty: Duty = {
  start: async (bench) =>
    keepLooking(bench, {
      what: "pruning old keys and events",
      restMs: HOUR,
      look: () => forgetOldKeys(bench).then(() => forgetOldEvents(bench)),
    }),
};
