import type { Door } from "../door";

export const moneyDoors: Door[] = [];
