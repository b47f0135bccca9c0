import { agentsDuty } from "./agents-duty";
import { dealsDuty } from "./deals-duty";
import type { Duty } from "./duty";
import { mailDuty } from "./mail-duty";
import { meetingsDuty } from "./meetings-duty";
import { moneyDuty } from "./money-duty";
import { opsDuty } from "./ops-duty";
import { peopleDuty } from "./people-duty";
import { phoneDuty } from "./phone-duty";

export const DUTIES: Duty[] = [
  dealsDuty,
  moneyDuty,
  peopleDuty,
  mailDuty,
  phoneDuty,
  agentsDuty,
  meetingsDuty,
  opsDuty,
];
