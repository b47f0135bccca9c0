import type { Action, AttentionRow, Body, Brief, CurrentStep, Draft, Next, Reply } from "./contract";

/** Sends a body to an action's endpoint. */
export type Take = (action: Action, body: Body) => Promise<Reply>;

/** A deal's work, whole or small enough for any model. Null when there is none left. */
export interface Reads {
  step(): Promise<CurrentStep | null>;
  next(): Promise<Next | null>;
}

/** Where Herald's words come from: his script, or a model. Each method files something, or throws. */
export interface Writer {
  propose(brief: Brief, take: Take): Promise<void>;
  /** Leaves a draft that is ready. */
  plan(row: AttentionRow, standing: Draft, put: (form: Body) => Promise<Reply<Draft>>): Promise<void>;
  /** Takes some of the actions on offer. What it leaves comes back on the next read. */
  work(reads: Reads, take: Take, tell: (message: string) => Promise<unknown>): Promise<void>;
  /** The person may be saying that the job has changed, so he can also take one of `submission.optional`. */
  answerPerson(step: CurrentStep, action: Action, take: Take): Promise<void>;
}

/** Trying again would not help. The message is shown to the person. */
export class CannotDo extends Error {}

export interface Log {
  info(details: object, message: string): void;
  warn(details: object, message: string): void;
}
