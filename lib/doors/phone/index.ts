import type { Door } from "../door";
import { callHook, statusHook, textHook } from "./hooks";
import { buyNumberDoor, findNumbersDoor } from "./numbers";

export const phoneDoors: Door[] = [statusHook, textHook, callHook, findNumbersDoor, buyNumberDoor];
