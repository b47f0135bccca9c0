import type { Door } from "../door";

export const opsDoors: Door[] = [];
