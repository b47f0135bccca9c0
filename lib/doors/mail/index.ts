import type { Door } from "../door";
import { googleDoors } from "./google";
import { mailHook } from "./hook";
import { localMailboxDoors } from "./local-mailbox";
import { unsubscribeDoors } from "./unsubscribe";

export const mailDoors: Door[] = [mailHook, ...unsubscribeDoors, ...localMailboxDoors, ...googleDoors];
