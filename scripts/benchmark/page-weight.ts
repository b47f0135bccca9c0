import { request } from "undici";
import { paced } from "../../components/ui/paced";
import type { DealPage } from "../../lib/features/deals/page/deal-page";
import { type Copy, unpack } from "../../lib/features/deals/page/parts";
import { readRoster } from "../../lib/features/deals/page/roster";
import type { Caller } from "../rig/caller";
import { letterTo } from "./contender";
import type { Ours } from "./ours";
import type { Sink } from "./sink";

const LONG_LETTER = 9900;

/** The live stream's message, and the least time between two. */
const SIGNAL = "data: changed\n\n";
const SIGNAL_MS = 100;

const longLetterTo = (address: string): string => letterTo(address).padEnd(LONG_LETTER, " There is more to tell.");

const kilobytes = (bytes: number): number => Math.round(bytes / 1000);

/**
 * The scripts that a browser of today fetches for the first screen. Some have no tag, and are named only in the page's
 * data. It skips those that are marked `nomodule`.
 */
function scriptsOf(page: string): string[] {
  const named = page.replace(/<script\b[^>]*\bnomodule\b[^>]*>/gi, "").match(/static\/chunks\/[^"\\]+\.js/g);
  return [...new Set(named)].map((path) => `/_next/${path}`);
}

/** undici's `request` does not unpack what it gets. */
async function bytesSent(url: string): Promise<number> {
  const { statusCode, body } = await request(url, { headers: { "accept-encoding": "gzip, deflate, br" } });
  if (statusCode !== 200) throw new Error(`${url} answered ${statusCode}.`);
  return (await body.arrayBuffer()).byteLength;
}

/** The page's side of a deal, as a browser plays it. It counts the bytes that it fetches, unpacked. */
async function openPage(person: Caller, id: string) {
  let fetched = 0;
  let copy: Copy<DealPage> | undefined;

  async function post(door: string, body: object): Promise<string> {
    const reply = await person.text("POST", `/api/person/deals/${id}/${door}`, body);
    fetched += Buffer.byteLength(reply);
    return reply;
  }

  async function read(): Promise<void> {
    const had = copy?.parts ?? {};
    copy = unpack(JSON.parse(await post("page", { have: Object.keys(had) })), had);
  }

  /** Allows the first `count` cards, and reads at the page's own pace, as if signals never let up, until they have `arrived`. */
  async function costOfAllowing(count: number, arrived: Promise<unknown>): Promise<number> {
    fetched = 0;
    const cards = readRoster(copy?.value.roster ?? []).slice(0, count);
    await post("allow", { short_hashes: cards.map(({ hash }) => hash) });
    let reading = read();
    const signals = paced(() => {
      reading = reading.then(read);
    });
    const signalling = setInterval(() => {
      fetched += SIGNAL.length;
      signals.signal();
    }, SIGNAL_MS);
    await arrived;
    clearInterval(signalling);
    signals.stop();
    await reading.then(read);
    return fetched;
  }

  await read();
  return { costOfAllowing };
}

/**
 * What it takes to open a deal whose `count` long letters all wait for Allow, to allow one, and to allow the rest.
 * The page's HTML carries its data.
 */
export async function pageWeight(url: string, ours: Ours, sink: Sink, count: number) {
  const { id, person, addresses } = await ours.pause(count, 0, longLetterTo);
  const page = await person.text("GET", `/deals/${id}`);
  const scripts = await Promise.all(scriptsOf(page).map((path) => bytesSent(url + path)));
  if (scripts.length === 0) throw new Error("The deal's page names no script.");
  const dealCard = await person.text("GET", `/api/person/deals/${id}`);

  const { costOfAllowing } = await openPage(person, id);
  const mails = addresses.map(sink.mailTo);
  const one = await costOfAllowing(1, Promise.race(mails));
  const rest = await costOfAllowing(count - 1, Promise.all(mails));
  return {
    first_screen_kb: kilobytes(Buffer.byteLength(page)),
    tap_kb: kilobytes(one),
    allow_all_kb: kilobytes(rest),
    deal_card_kb: kilobytes(Buffer.byteLength(dealCard)),
    page_js_kb: kilobytes(scripts.reduce((sum, bytes) => sum + bytes, 0)),
  };
}
