import type { Duty } from "./duty";

export const agentsDuty: Duty = {};
