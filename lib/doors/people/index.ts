import type { Door } from "../door";
import { accountDoors } from "./accounts";
import { contactDoors } from "./contacts";
import { meDoors } from "./me";
import { myDataDoors } from "./my-data";
import { pushDoors } from "./push";

export const peopleDoors: Door[] = [...meDoors, ...contactDoors, ...accountDoors, ...pushDoors, ...myDataDoors];
