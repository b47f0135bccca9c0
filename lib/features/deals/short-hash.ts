import { type Refusal, refuse } from "../../core/refusal";
import { faceHash } from "../../core/walk/act";
import type { Deal } from "../../core/walk/deal";

/**
 * The first 96 bits of a card's hash, which name the card too, since the hash covers the act's id. That id is drawn
 * at random after the words are filed, so an agent cannot search for two faces that share one.
 */
export const shortHash = (hash: string): string => Buffer.from(hash.slice(0, 24), "hex").toString("base64url");

/** The cards that these short hashes name, with their whole hashes. One that has changed since has none. */
export function cardsNamed(deal: Deal, shortHashes: readonly string[]): { act_id: string; hash: string }[] | Refusal {
  const cards = new Map<string, { act_id: string; hash: string }>();
  for (const act of deal.steps.flatMap(({ acts }) => acts)) {
    // A tap that comes twice names the face from before its own edit.
    for (const hash of [faceHash(deal, act), act.approval?.tapped]) {
      if (hash) cards.set(shortHash(hash), { act_id: act.id, hash });
    }
  }
  const unknown = shortHashes.findIndex((short) => !cards.has(short));
  if (unknown < 0) return shortHashes.flatMap((short) => cards.get(short) ?? []);
  return refuse("stale_approval", "A card has changed since it was on your screen. Nothing was done.", {
    path: `short_hashes.${unknown}`,
  });
}
