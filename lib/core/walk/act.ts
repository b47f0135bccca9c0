import type { Channel } from "../acts/block";
import { blockFor, findBlock } from "../acts/blocks";
import { groupedBy } from "../group";
import { sha256 } from "../hash";
import { memoized } from "../memoized";
import { merged } from "./change";
import { type Act, AGENT_MAILBOX, type Approval, type Deal, type Reply, type Step } from "./deal";

const ANSWER = "reply:";

export const answerKey = (reply: Pick<Reply, "id">): string => ANSWER + reply.id;

export const answeredReplyId = (act: Act): string | null =>
  act.item.startsWith(ANSWER) ? act.item.slice(ANSWER.length) : null;

export const isAnswer = (act: Act): boolean => act.item.startsWith(ANSWER);

/** It stands beside its step's list: it is no item, counts against no cap, and can go after the step has closed. */
export const isAside = (act: Act): boolean => isAnswer(act) || act.update !== null;

const latestByItem = memoized((acts: readonly Act[]) => {
  const byItem = new Map<string, Act>();
  for (const act of acts) if (act.state !== "replaced" && act.state !== "withdrawn") byItem.set(act.item, act);
  return byItem;
});

/** Each item's latest act, passing over those that were replaced or withdrawn before they left. */
export const latestActs = ({ acts }: Step): ReadonlyMap<string, Act> => latestByItem(acts);

const allByItem = memoized((acts: readonly Act[]) => groupedBy(acts, (act) => [act.item]));

/** Every act of one item, oldest first. */
export const actsOf = ({ acts }: Step, item: string): readonly Act[] => allByItem(acts).get(item) ?? [];

export function findAct(deal: Deal, id: string): { step: Step; act: Act } | null {
  for (const step of deal.steps) {
    const act = step.acts.find((candidate) => candidate.id === id);
    if (act) return { step, act };
  }
  return null;
}

/** The permissions that an act needs. An answer goes by the account that its reply came to. */
export function needsOf(act: Act): Channel[] {
  return act.channel === null ? [] : [act.channel, ...blockFor(act.tool).needs(act.tool).slice(1)];
}

/** The channel that an act really goes by, which for a text that answers a call is not that of its permission. */
export const mediumOf = (act: Pick<Act, "tool">): Channel | undefined => findBlock(act.tool)?.needs(act.tool)[0];

/** It was allowed before a restore, and waits for the person to say that it should still go. */
export const awaitsCarryOn = ({ heldByRestore }: Deal, act: Act | null): boolean =>
  heldByRestore !== null &&
  act?.state === "approved" &&
  act.channel !== null &&
  (act.approval?.at ?? 0) <= heldByRestore;

export const isPermitted = (deal: Deal, act: Act): boolean =>
  needsOf(act).every((channel) => deal.permissions[channel]?.broken === null);

export const brokenAccountOf = (deal: Deal, act: Act) =>
  needsOf(act)
    .map((channel) => deal.permissions[channel]?.broken)
    .find(Boolean);

/** Nothing but time, the cap or the operator holds this approved act back. */
export const isCleared = (deal: Deal, act: Act): boolean => isPermitted(deal, act) && !awaitsCarryOn(deal, act);

/** Until the person chooses, a face is drawn as from the agent's mailbox. */
export const accountOf = (deal: Deal, act: Pick<Act, "channel">): string =>
  (act.channel && deal.permissions[act.channel]?.account) ?? AGENT_MAILBOX;

/** The person's name on a letter. An approval keeps the one that it showed, so a new name sends nothing unseen and holds nothing up. */
export const nameOn = (deal: Deal, act: Pick<Act, "approval" | "named" | "tool">): string | null =>
  act.approval ? act.approval.name : act.named && mediumOf(act) === "email" ? deal.rules.personName : null;

/** What an approval names: the account, the sender's name, the recipients and copies, and the words with their files. */
export function faceHash(deal: Deal, act: Act, name = nameOn(deal, act)): string {
  const account = accountOf(deal, act);
  const sender = account === AGENT_MAILBOX || !act.channel ? null : deal.permissions[act.channel]?.label;
  const recipients = act.to.map(({ name, address }) => [name, address]);
  const times = act.update ? [act.update.news, act.update.start, act.update.end] : [];
  // Left off where there is neither, so that an act from before letters had them keeps its hash.
  const head = name === null && act.cc.length === 0 ? [] : [name, act.cc.map((copy) => [copy.name, copy.address])];
  return sha256(
    JSON.stringify([act.id, act.tool, account, sender, recipients, act.subject, act.wordsHash, ...times, ...head]),
  );
}

type Filed = Pick<
  Act,
  "id" | "item" | "tool" | "channel" | "by" | "filedAt" | "filedHash" | "wordsHash" | "subject" | "to" | "thread"
> &
  Partial<Pick<Act, "letterHash" | "expiresAt" | "cc">>;

export const heldAct = (filed: Filed): Act =>
  merged(filed, {
    state: "held" as const,
    expiresAt: filed.expiresAt ?? null,
    update: null,
    cc: filed.cc ?? [],
    withheld: [],
    letterHash: filed.letterHash ?? null,
    edited: false,
    named: true,
    approval: null,
    delay: null,
    attempt: null,
    sent: null,
    failure: null,
    remarks: [],
  });

/** The changes that approve an act as it stands now. `tapped` is the hash that was on the screen. */
export function approvalOf(
  deal: Deal,
  act: Act,
  { order = 0, tapped, name = nameOn(deal, act) }: Partial<Pick<Approval, "order" | "tapped" | "name">> = {},
): Pick<Act, "state" | "approval"> {
  const hash = faceHash(deal, act, name);
  return {
    state: "approved",
    approval: { at: deal.clock.at, order, account: accountOf(deal, act), tapped: tapped ?? hash, hash, name },
  };
}

export const NOTHING_KNOWN = {
  messageId: null,
  providerRef: null,
  providerThread: null,
  output: null,
  answer: null,
  readBack: null,
} as const;
