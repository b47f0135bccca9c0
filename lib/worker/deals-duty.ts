import type { Duty } from "./duty";

export const dealsDuty: Duty = {};
