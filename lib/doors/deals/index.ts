import type { Door } from "../door";
import { allowCards, answerReply, denyCard, getCard, leaveReply, sendCardBack } from "./cards";
import { changeDoors, writeMore } from "./changes";
import { getCurrentStep } from "./current-step";
import { dealDoors } from "./deal";
import { deliverFile, dismissReply, proposeAct, skipRepeatItem, submitStepOutcome } from "./filings";
import { pageDoors } from "./pages";
import { postStepMessage, postWorkPulse, reportWorkerStatus } from "./reports";
import { stepDoors } from "./steps";
import { getTable, tableDoors } from "./table";

const forAgents = [
  getCurrentStep,
  getTable,
  proposeAct,
  skipRepeatItem,
  dismissReply,
  submitStepOutcome,
  deliverFile,
  writeMore,
  postStepMessage,
  reportWorkerStatus,
  postWorkPulse,
];

const forPeople = [
  allowCards,
  getCard,
  sendCardBack,
  denyCard,
  answerReply,
  leaveReply,
  ...stepDoors,
  ...dealDoors,
  ...changeDoors,
  ...tableDoors,
  ...pageDoors,
];

export const dealsDoors: Door[] = [...forAgents, ...forPeople];
