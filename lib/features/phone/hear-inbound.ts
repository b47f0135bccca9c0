import { and, arrayContains, desc, eq, inArray, lte, or } from "drizzle-orm";
import { acts, deals } from "../../../db/schema/deals";
import { idFrom } from "../../core/hash";
import { AGENT_MAILBOX } from "../../core/walk/deal";
import type { Tx } from "../../platform/bench";
import { lockPerson } from "../../platform/lock-person";
import { keywordIn } from "../../providers/twilio/keywords";
import { optIn, optOut } from "../deals/opt-out";
import { recordReply } from "../deals/record-reply";
import { remarkOnAct } from "../deals/remark-on-act";
import type { TwilioAccount } from "./authenticate";
import { closedAmong, closeSid } from "./sids";

/** A text or a call that came to a linked number. */
export interface Inbound {
  kind: "text" | "call";
  sid: string;
  from: string;
  body: string;
  /** In business time. It cannot answer anything that left later. */
  at: number;
  /** The sids of any STOP or START that its sender wrote afterwards, which only polling can know. */
  laterKeywords?: string[];
}

function wordsOf({ kind, body }: Inbound): string {
  if (kind === "call") return "[They called back, and left no message.]";
  return body.replaceAll("\0", "").trim() || "[They sent a picture or a file, with no words.]";
}

/** A text does not say what it answers. A call that nobody picked up can be returned, so failed calls count. */
async function latestSendTo(tx: Tx, accounts: TwilioAccount[], { from, at }: Inbound): Promise<string | undefined> {
  const accountIds = accounts.map(({ link }) => link.id);
  const personIds = accounts.map(({ personId }) => personId);
  // A restore doubts cards for which no account had been chosen yet, and those name the agents' mailbox.
  const isByUnknownAccount = and(eq(acts.account, AGENT_MAILBOX), inArray(deals.personId, personIds));
  const [act] = await tx.db
    .select({ id: acts.id })
    .from(acts)
    .innerJoin(deals, eq(deals.id, acts.dealId))
    .where(
      and(
        arrayContains(acts.addresses, [from]),
        or(inArray(acts.account, accountIds), isByUnknownAccount),
        lte(acts.attemptedAt, new Date(at)),
        or(
          inArray(acts.state, ["sending", "awaiting", "done"]),
          eq(acts.failureKind, "unconfirmed"),
          and(eq(acts.channel, "call"), eq(acts.failureKind, "item")),
        ),
      ),
    )
    .orderBy(desc(acts.attemptedAt))
    .limit(1);
  return act?.id;
}

/** Twilio blocks and unblocks a pair of numbers, so a keyword holds for everybody who has linked ours. */
async function obeyKeyword(tx: Tx, accounts: TwilioAccount[], inbound: Inbound): Promise<boolean> {
  const { from: address, body, laterKeywords = [] } = inbound;
  const keyword = keywordIn(body);
  if (keyword === null) return false;
  // A START whose webhook was lost must not undo the STOP that followed it, nor the other way round.
  for (const { link } of accounts) if ((await closedAmong(tx, link.id, laterKeywords)).size > 0) return true;

  if (keyword === "stop") {
    const word = body.replace(/[^a-z]/gi, "").toUpperCase();
    const reason = word === "STOP" ? "they texted STOP" : `they texted ${word}, which counts as STOP`;
    for (const account of accounts) {
      await optOut(tx, { personId: account.personId, channel: "text", address, reason });
      const actId = await latestSendTo(tx, [account], inbound);
      if (actId) await remarkOnAct(tx, actId, `No more texts go to them: ${reason}.`);
    }
    return true;
  }

  const lifted = [];
  for (const { personId } of accounts) lifted.push(await optIn(tx, { personId, channel: "text", address }));
  // A "yes" from somebody who never opted out is just a yes.
  return lifted.includes(true);
}

/** Stores what came back once, on one deal, however often it comes. True if it was taken as a reply. */
export async function hearInbound(tx: Tx, accounts: TwilioAccount[], inbound: Inbound): Promise<boolean> {
  let isNew = true;
  for (const { personId, link } of accounts) {
    await lockPerson(tx, personId);
    if (!(await closeSid(tx, link.id, inbound.sid))) isNew = false;
  }
  if (!isNew || (await obeyKeyword(tx, accounts, inbound))) return false;

  const actId = await latestSendTo(tx, accounts, inbound);
  if (!actId) return false;
  const id = idFrom("twilio", inbound.sid);
  await recordReply(tx, {
    id,
    actId,
    from: inbound.from,
    via: "phone",
    text: wordsOf(inbound),
    quoted: null,
    thread: null,
  });
  return true;
}
