/** `wait` is on the person, `done` is done, `end` is an ending. Everything else is `quiet`. */
export type Tone = "quiet" | "wait" | "done" | "end";

export const WASH: Record<Tone, string> = {
  quiet: "bg-sunk text-soft",
  wait: "bg-wait-wash text-wait-ink",
  done: "bg-done-wash text-done",
  end: "bg-end-wash text-end-ink",
};
