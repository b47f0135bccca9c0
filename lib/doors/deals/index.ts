import type { Door } from "../door";

export const dealsDoors: Door[] = [];
