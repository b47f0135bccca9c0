import type { Duty } from "./duty";

export const peopleDuty: Duty = {};
