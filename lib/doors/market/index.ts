import type { Door } from "../door";

export const marketDoors: Door[] = [];
