import { notFound, type Refusal } from "../../../core/refusal";
import { findAct } from "../../../core/walk/act";
import { advance, underRules } from "../../../core/walk/advance";
import type { Tally } from "../../../core/walk/caps";
import type { ChainEnd } from "../../../core/walk/chain";
import type { Deal, Rules } from "../../../core/walk/deal";
import type { Reader, Tx } from "../../../platform/bench";
import type { Settings } from "../../../platform/settings/settings";
import { catchUp } from "./catch-up";
import { loadDeal } from "./load-deal";
import { ownerOf, owners } from "./owners";
import { lastSeenOf, remember, type Snapshot, snapshots } from "./snapshots";

/** A deal, named by itself or by one of its parts. With a side, it must be theirs. */
export type Where = ({ dealId: string } | { stepId: string } | { actId: string } | { replyId: string }) & {
  personId?: string;
  agentId?: string;
  /** The acts that a change names, however old they may be. */
  actIds?: readonly string[];
};

export interface Owner {
  id: string;
  email: string;
  name: string;
  timezone: string;
  country: string | null;
  tally: Tally | null;
  dailyCap: number | null;
  /** The operator has suspended them, or paused all sending. */
  sendingPaused: boolean;
}

interface Head extends ChainEnd {
  id: string;
  proposalId: string | null;
  revision: string;
  omitsActs: boolean;
}

type HeadRow = Owner & Omit<Head, "id" | "omitsActs"> & { dealId: string; rulesSince: Date | null };

export interface Found {
  head: Head;
  owner: Owner;
  /** The deal as it was last saved. */
  stored: Deal;
  /** The deal now. */
  deal: Deal;
}

const DEAL_OF = {
  dealId: "$1",
  stepId: "(select deal_id from deal_steps where id = $1)",
  actId: "(select deal_id from acts where id = $1)",
  replyId: "(select deal_id from replies where id = $1)",
};
type Part = keyof typeof DEAL_OF;
const PARTS = Object.keys(DEAL_OF) as Part[];
const NOUNS = { dealId: "deal", stepId: "step", actId: "card", replyId: "reply" };

export const OWNER = `p.id, p.email, p.name, p.timezone, p.country, p.tally, p.daily_cap as "dailyCap",
  p.suspended_at is not null or (select sending_paused from bench_state) as "sendingPaused"`;

// Having waited for the person, Postgres reads the locked rows afresh. The deal's is among them so that its revision is the latest.
const headQuery = (part: Part, locks: boolean) => ({
  name: `${locks ? "lock" : "read"}_by_${part}`,
  text: `select ${OWNER}, d.id as "dealId", d.proposal_id as "proposalId", d.revision, d.salt, d.last_seq as "lastSeq",
           d.last_hash as "lastHash", (select rules_since from bench_state) as "rulesSince"
         from people p join deals d on d.person_id = p.id
         where d.id = ${DEAL_OF[part]} and ($2::uuid is null or d.person_id = $2) and ($3::uuid is null or d.agent_id = $3)
         ${locks ? "for no key update of p, d" : ""}`,
});

/** A person's own cap comes before the setting, and an admin without one has none. A setting of 0 holds everybody. */
export function rulesFor(
  settings: Settings,
  { email, name, timezone, country, dailyCap, sendingPaused }: Owner,
): Rules {
  const capOf = (cap: number | null) => (cap === 0 ? 0 : (dailyCap ?? (settings.admins.includes(email) ? null : cap)));
  const { email: mail, text, call, post } = settings.caps;
  return {
    timezone,
    country,
    personName: name,
    repeatsOn: settings.repeatsOn,
    sendingPaused,
    caps: { email: capOf(mail), text: capOf(text), call: capOf(call), post: capOf(post) },
  };
}

/** The deal as of `revision`, or later. A reader gets every act, and a change those that a rule or its caller can ask for. */
async function snapshotOf(reader: Reader, { dealId, revision }: HeadRow, needs: "all" | readonly string[]) {
  const isEnough = ({ deal, omitsActs }: Snapshot) =>
    !omitsActs || (needs !== "all" && needs.every((id) => findAct(deal, id)));
  async function load(everyAct: boolean, earlier?: Snapshot): Promise<Snapshot | null> {
    const loaded = (earlier && (await catchUp(reader, earlier))) ?? (await loadDeal(reader, dealId, { everyAct }));
    if (loaded) remember(loaded);
    return loaded;
  }
  const known = snapshots.get(revision) ?? (await load(needs === "all", lastSeenOf(dealId)));
  return !known || isEnough(known) ? known : load(true);
}

/** The operator last threw a switch at `since`. A pause begins and ends then, however late a deal is woken. */
function caughtUp(stored: Deal, rules: Rules, since: Date | null, now: number): Deal {
  const { repeatsOn, sendingPaused } = rules;
  const switched =
    since && since.getTime() >= stored.clock.at
      ? underRules(advance(stored, Math.min(now, since.getTime())), { ...stored.rules, repeatsOn, sendingPaused })
      : stored;
  return underRules(advance(switched, now), rules);
}

async function find(reader: Reader, where: Where, tx?: Tx): Promise<Found | Refusal> {
  const locks = tx !== undefined;
  const part = PARTS.find((name) => name in where) ?? "dealId";
  const id = (where as Record<Part, string>)[part];
  const values = [id, where.personId ?? null, where.agentId ?? null];
  const [row] = await (tx
    ? tx.lock<HeadRow>(where.personId ?? (await ownerOf(tx, id, DEAL_OF[part])), headQuery(part, true), values)
    : reader.query<HeadRow>(headQuery(part, false), values));
  const named = "actId" in where ? [where.actId] : (where.actIds ?? []);
  const snapshot = row && (await snapshotOf(reader, row, locks ? named : "all"));
  if (!row || !snapshot) return notFound(NOUNS[part]);
  const { dealId, proposalId, revision, salt, lastSeq, lastHash, rulesSince, ...owner } = row;
  owners.set(dealId, owner.id);
  const { deal: stored, omitsActs } = snapshot;
  const deal = caughtUp(stored, rulesFor(reader.bench.settings, owner), rulesSince, reader.bench.now());
  return { head: { id: dealId, proposalId, revision, salt, lastSeq, lastHash, omitsActs }, owner, stored, deal };
}

/** Reads a deal as it stands now, whether or not the worker has caught up with it. Nothing is stored. */
export const readDeal = (reader: Reader, where: Where): Promise<Found | Refusal> => find(reader, where);

export const lockDeal = (tx: Tx, where: Where): Promise<Found | Refusal> => find(tx, where, tx);
