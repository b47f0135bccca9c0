import type { Door } from "../door";
import { paymentDoors } from "./payments";
import { payoutDoors } from "./payout";
import { stripeHook } from "./stripe-hook";

export const moneyDoors: Door[] = [...paymentDoors, ...payoutDoors, stripeHook];
