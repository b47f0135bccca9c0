import type { Duty } from "./duty";

export const moneyDuty: Duty = {};
