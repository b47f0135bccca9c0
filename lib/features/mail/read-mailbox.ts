import { AGENT_MAILBOX } from "../../core/walk/deal";
import type { Bench } from "../../platform/bench";
import type { Inbox, Reading } from "../../providers/provider";
import { awaitsHook } from "../accounts/mail-hook-proof";
import { openProvider } from "../accounts/open-account";
import { renewSecrets } from "../accounts/renew-secrets";
import { LATE_REPLY_MS, type Poll } from "./claim-polls";
import type { Source } from "./find-send";
import { markRead, readUpTo } from "./mark-read";
import { receiveMail } from "./receive-mail";

/** The first release put a mail that failed into a job, and some may still be waiting. */
export const RECEIVE_AGAIN = "receive-mail";

interface SetAsideMail {
  raw: string;
  owner: Source["owner"];
  receivedAt: number;
}

/** Mail is wanted from a little before the first send, since the mailbox's clock is not ours. */
const SKEW_MS = 10 * 60_000;

/** A mail that fails may be an answer, so follow-ups wait for it. Not for ever: they may be many people's. */
const WAIT_FOR_MISSED_MS = 60 * 60_000;

/** Other people's replies are behind it in the agents' mailbox. It is tried again at the next poll. */
const WAIT_FOR_LOCK_MS = 1000;

async function take(bench: Bench, raw: Buffer, source: Source): Promise<void> {
  try {
    await receiveMail(bench, raw, source, source.owner ? undefined : WAIT_FOR_LOCK_MS);
  } catch (err) {
    bench.log.error({ err }, "a mail could not be taken in, and will be tried again");
    throw err;
  }
}

export async function receiveAgain(bench: Bench, { raw, owner, receivedAt }: SetAsideMail): Promise<void> {
  await receiveMail(bench, Buffer.from(raw, "base64"), { owner, receivedAt: new Date(receivedAt) });
}

/** Takes in all that has come to a mailbox since it was last read. */
export async function readMailbox(bench: Bench, poll: Poll, save: Reading["save"]): ReturnType<Inbox> {
  const { account, cursor, listeningSince } = poll;
  const began = bench.now();
  const opened = await openProvider(bench, account);
  if (!opened) return { cursor };
  const { provider, personId, link } = opened;
  const inbox = provider.inbox?.(link, {
    settings: bench.settings,
    renewSecrets: (stale, renew) => renewSecrets(bench, stale, renew),
  });
  const owner = personId ? { personId, accountId: account, address: link.label } : null;
  if (!inbox && account === AGENT_MAILBOX) {
    // A hook that works brings each mail as it comes.
    await markRead(bench, account, new Date((await awaitsHook(bench)) ? 0 : began));
    return { cursor };
  }
  if (!inbox) {
    // Its replies come to the bench's own address, so it is read as far as that is.
    await markRead(bench, account, await readUpTo(bench, AGENT_MAILBOX), owner?.personId);
    return { cursor };
  }

  const age = began - (listeningSince?.getTime() ?? began - LATE_REPLY_MS);
  const read = await inbox({
    cursor,
    since: new Date(Date.now() - age - SKEW_MS),
    take: (raw, receivedAt) => take(bench, raw, { owner, receivedAt }),
    save,
  });
  const isWhole = "cursor" in read && Date.now() - (read.missedAt ?? 0) > WAIT_FOR_MISSED_MS;
  if (isWhole) await markRead(bench, account, new Date(began), owner?.personId);
  return read;
}
