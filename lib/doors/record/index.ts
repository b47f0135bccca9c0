import type { Door } from "../door";

export const recordDoors: Door[] = [];
