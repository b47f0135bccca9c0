import type { Door } from "../door";

export const phoneDoors: Door[] = [];
