import type { Door } from "../door";
import { getAttention } from "./attention";
import { getEvents } from "./events";
import { getFile, getOwnFile } from "./files";
import { getMe, register, rotate } from "./identity";
import { live } from "./live";
import { ownAgentDoors } from "./own-agents";
import { getProtocol } from "./protocol";

export const agentsDoors: Door[] = [
  getProtocol,
  register,
  rotate,
  getMe,
  getAttention,
  getEvents,
  getFile,
  getOwnFile,
  ...ownAgentDoors,
  live,
];
