import type { Door } from "../door";
import { listMine, propose, validate, withdraw } from "./proposals";
import { getBrief, listOpen } from "./targets";
import { wantDoors } from "./wants";

export const marketDoors: Door[] = [listOpen, getBrief, propose, validate, listMine, withdraw, ...wantDoors];
