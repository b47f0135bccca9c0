import type { Door } from "../door";

export const mailDoors: Door[] = [];
