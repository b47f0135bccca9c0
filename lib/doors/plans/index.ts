import type { Door } from "../door";

export const plansDoors: Door[] = [];
