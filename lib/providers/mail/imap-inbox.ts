import type { ImapFlow } from "imapflow";
import { DAY } from "../../core/walk/time";
import type { Inbox, Reading } from "../provider";
import type { ImapServer } from "./imap-server";
import { inFolder, isLoginRefused, withImap } from "./imap-session";
import { tokensIn } from "./marks";
import { lastMissedAt, type Missed, takeOrMiss } from "./missed";

/** UIDs mean something only while the folder's UIDVALIDITY stays the same. */
type Bookmark = { validity: string; lastUid: number; missed?: Missed; status?: string };

const BATCH = 25;
/** A batch holds this much of each mail. A larger one is then fetched by itself. */
const BATCHED_BYTES = 2 * 1024 * 1024;
/** Attachments of 25 MB, as base64. */
const MOST_BYTES = 36 * 1024 * 1024;

async function findNew(client: ImapFlow, known: Bookmark | undefined, since: Date) {
  const { mailbox } = client;
  if (!mailbox) throw new Error("The IMAP server closed the folder.");
  const validity = String(mailbox.uidValidity);
  const { lastUid = 0, missed = {} } = known?.validity === validity ? known : {};
  // IMAP searches by the day, in the server's own time zone.
  const wanted = { uid: `${lastUid + 1}:*`, since: new Date(since.getTime() - DAY) };
  const uids = mailbox.exists === 0 ? [] : await client.search(wanted, { uid: true });
  if (!uids) throw new Error("The IMAP server did not answer a search.");
  // A range that ends in * always holds the newest message, even one below its start.
  const fresh = uids.filter((uid) => uid > lastUid).sort((a, b) => a - b);
  return { unread: [...Object.keys(missed).map(Number), ...fresh], validity, lastUid: fresh.at(-1) ?? lastUid, missed };
}

async function readFolder(client: ImapFlow, path: string, known: Bookmark | undefined, { since, take }: Reading) {
  const { unread, missed: before, ...place } = await inFolder(client, path, () => findNew(client, known, since));
  const fetchMails = (uids: number[], maxLength: number) =>
    inFolder(client, path, () => client.fetchAll(uids, { source: { maxLength }, internalDate: true }, { uid: true }));
  const missed: Missed = {};
  for (let at = 0; at < unread.length; at += BATCH) {
    for (const mail of await fetchMails(unread.slice(at, at + BATCH), BATCHED_BYTES)) {
      const isCut = mail.source?.length === BATCHED_BYTES;
      const source = isCut ? (await fetchMails([mail.uid], MOST_BYTES))[0]?.source : mail.source;
      const receivedAt = new Date(mail.internalDate ?? Date.now());
      if (source) Object.assign(missed, await takeOrMiss(mail.uid, take(source, receivedAt), before));
    }
  }
  return { ...place, missed };
}

/**
 * The inbox and the junk folder, where many a first reply and most bounces land. cPanel files each plus address in a
 * folder named after its tag. Those grow many, so each comes with a status that shows whether it has changed.
 */
async function foldersToRead(client: ImapFlow): Promise<{ path: string; status?: string }[]> {
  const isTag = ({ name }: { name: string }) => tokensIn(name).length > 0;
  const all = await client.list();
  const junk = all.filter(({ specialUse }) => specialUse === "\\Junk");
  const statusQuery = { uidNext: true, uidValidity: true };
  const tags = all.some(isTag) ? (await client.list({ statusQuery })).filter(isTag) : [];
  return [
    ...["INBOX", ...junk.map(({ path }) => path)].map((path) => ({ path })),
    ...tags
      .filter(({ flags }) => !flags.has("\\Noselect"))
      .map(({ path, status }) => ({
        path,
        status: status?.uidNext ? `${status.uidValidity} ${status.uidNext}` : undefined,
      })),
  ];
}

export function imapInbox(server: ImapServer): Inbox {
  return async (reading) => {
    const before = (reading.cursor ?? {}) as Record<string, Bookmark>;
    try {
      return await withImap(server, async (client) => {
        const cursor: Record<string, Bookmark> = {};
        for (const { path, status } of await foldersToRead(client)) {
          const known = before[path];
          const isRead = status && known?.status === status && Object.keys(known.missed ?? {}).length === 0;
          cursor[path] = isRead ? known : { ...(await readFolder(client, path, known, reading)), status };
        }
        return { cursor, missedAt: lastMissedAt(Object.values(cursor).map(({ missed = {} }) => missed)) };
      });
    } catch (error) {
      if (isLoginRefused(error)) return { refused: "The mail server no longer takes the password." };
      throw error;
    }
  };
}
