import { and, eq, inArray, ne } from "drizzle-orm";
import { acts } from "../../../db/schema/deals";
import { files } from "../../../db/schema/files";
import { isRefusal } from "../../core/refusal";
import { findAct } from "../../core/walk/act";
import type { ActState } from "../../core/walk/deal";
import type { Reader } from "../../platform/bench";
import type { Link, Outgoing, Provider, SendContext } from "../../providers/provider";
import { keepLocally } from "../accounts/keep-locally";
import { openProvider } from "../accounts/open-account";
import { renewSecrets } from "../accounts/renew-secrets";
import { deliveryFor } from "./deliveries";
import type { Delivery } from "./delivery";
import { attachmentIds } from "./files-of";
import { readDeal } from "./store/find-deal";
import { readWords } from "./store/read-words";

/** All that a transport needs for one act. */
export interface Loaded {
  outgoing: Outgoing;
  link: Link;
  provider: Provider;
  context: SendContext;
}

async function attachments(reader: Reader, dealId: string, ids: string[]): Promise<Outgoing["files"]> {
  if (ids.length === 0) return [];
  const rows = await reader.db
    .select({ id: files.id, name: files.name, type: files.type, content: files.content })
    .from(files)
    .where(and(eq(files.dealId, dealId), inArray(files.id, ids)));
  return ids.map((id) => {
    const file = rows.find((row) => row.id === id);
    if (!file) throw new Error("An approved attachment is missing.");
    return file;
  });
}

async function heldByOthers(reader: Reader, actId: string, providerRefs: string[]): Promise<string[]> {
  const rows = await reader.db
    .select({ providerRef: acts.providerRef })
    .from(acts)
    .where(and(inArray(acts.providerRef, providerRefs), ne(acts.id, actId)));
  return rows.flatMap(({ providerRef }) => providerRef ?? []);
}

/** Opens a delivery's accounts and fetches its files. Null when its account has been removed. */
export async function loadDelivery(
  reader: Reader,
  { dealId, outgoing, account, others }: Delivery,
): Promise<Loaded | null> {
  const { bench } = reader;
  const opened = await openProvider(reader, account);
  if (!opened) return null;
  const links = await Promise.all(
    Object.entries(others).map(async ([channel, id]) => [channel, id && (await openProvider(reader, id))?.link]),
  );
  return {
    outgoing: { ...outgoing, files: await attachments(reader, dealId, attachmentIds(outgoing.words)) },
    link: opened.link,
    provider: opened.provider,
    context: {
      settings: bench.settings,
      others: Object.fromEntries(links),
      keepLocally: (mail) => keepLocally(bench, mail),
      renewSecrets: (link, renew) => renewSecrets(bench, link, renew),
      heldByOthers: (providerRefs) => heldByOthers(reader, outgoing.actId, providerRefs),
    },
  };
}

/** An act that has left, for whoever hears of it later. */
export async function loadOutgoing(
  reader: Reader,
  actId: string,
): Promise<(Loaded & { dealId: string; state: ActState }) | null> {
  const found = await readDeal(reader, { actId });
  const act = isRefusal(found) ? undefined : findAct(found.deal, actId)?.act;
  if (isRefusal(found) || !act?.attempt) return null;
  const { deal, owner } = found;
  const words = (await readWords(reader, deal.id, [act])).get(act.wordsHash);
  const loaded = await loadDelivery(reader, deliveryFor(reader.bench, owner, deal, act, "read_back", words));
  return loaded && { ...loaded, dealId: deal.id, state: act.state };
}
