import type { Duty } from "./duty";

export const mailDuty: Duty = {};
