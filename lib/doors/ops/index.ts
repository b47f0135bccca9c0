import type { Door } from "../door";
import { getClock, setClock } from "./clock";
import { controlDoors } from "./controls";
import { getHealth } from "./health";
import { listDoors } from "./lists";

export const opsDoors: Door[] = [getHealth, getClock, setClock, ...listDoors, ...controlDoors];
