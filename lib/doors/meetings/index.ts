import type { Door } from "../door";

export const meetingsDoors: Door[] = [];
