import type { Door } from "../door";
import { getClock, setClock } from "./clock";
import { getHealth } from "./health";

export const opsDoors: Door[] = [getHealth, getClock, setClock];
