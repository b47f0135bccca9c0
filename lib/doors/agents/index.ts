import type { Door } from "../door";

export const agentsDoors: Door[] = [];
