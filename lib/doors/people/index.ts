import type { Door } from "../door";

export const peopleDoors: Door[] = [];
