import type { Duty } from "./duty";

export const phoneDuty: Duty = {};
