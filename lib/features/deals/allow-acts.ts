import type { Words } from "../../core/acts/block";
import { NamedCopy } from "../../core/acts/email";
import { isRefusal, type Refusal, under } from "../../core/refusal";
import { findAct } from "../../core/walk/act";
import { refOf } from "../../core/walk/copies";
import type { Deal } from "../../core/walk/deal";
import { allowActs as allow } from "../../core/walk/decisions/allow-acts";
import { letterFor, refuseEmptyFields } from "../../core/walk/letter";
import { isInPlay } from "../../core/walk/step";
import { state } from "../../core/walk/step-repeats";
import type { Tx } from "../../platform/bench";
import { findContacts } from "../contacts/find-contacts";
import { changeDeal } from "./change-deal";
import { cardsNamed } from "./short-hash";
import { readWords } from "./store/read-words";

export interface AllowTap {
  act_id: string;
  hash: string;
  edits?: Words | null;
}

/** The cards are named in one of two ways. */
interface AllowBody {
  acts?: readonly AllowTap[];
  short_hashes?: readonly string[];
  letter_edits?: Words | null;
}

/** One edit of a letter for many becomes each of its cards' own edit. A repeated tap finds those cards edited already. */
function withLetterEdits(deal: Deal, taps: readonly AllowTap[], letter: Words): readonly AllowTap[] | Refusal {
  const items = deal.steps.filter(isInPlay).flatMap((step) => state(deal, step, deal.clock.at).items);
  const members = new Map(items.flatMap(({ act, member }) => (act?.letterHash ? [[act.id, member]] : [])));
  const empty = refuseEmptyFields(
    letter,
    taps.flatMap(({ act_id }) => members.get(act_id) ?? []),
  );
  if (empty) return under("letter_edits", empty);
  return taps.map((tap) => {
    const member = members.get(tap.act_id);
    return { ...tap, edits: { ...(member && letterFor(letter, member)), ...tap.edits } };
  });
}

/** The person may copy anybody in their Contact book, where the deal knows only those who were picked. */
async function withContactsCopied(tx: Tx, deal: Deal, taps: readonly AllowTap[]): Promise<readonly AllowTap[]> {
  const refIn = (named: unknown) => refOf(NamedCopy.safeParse(named).data ?? "");
  const refs = taps.flatMap(({ edits }) =>
    Array.isArray(edits?.cc) ? edits.cc.flatMap((named) => refIn(named) ?? []) : [],
  );
  if (refs.length === 0) return taps;
  const picked = new Set(deal.steps.flatMap(({ answer }) => answer?.members.map(({ key }) => key) ?? []));
  const found = await findContacts(
    tx,
    deal.personId,
    refs.filter((ref) => !picked.has(ref)),
  );
  const typed = new Map(found.flatMap(({ id, name, emails: [email] }) => (email ? [[id, { name, email }]] : [])));
  return taps.map(({ edits, ...tap }) => ({
    ...tap,
    edits: Array.isArray(edits?.cc)
      ? { ...edits, cc: edits.cc.map((named) => typed.get(refIn(named) ?? "") ?? named) }
      : edits,
  }));
}

export function allowActs(
  tx: Tx,
  where: { dealId: string; personId: string },
  { acts = [], short_hashes, letter_edits: letterEdits }: AllowBody,
): Promise<object | Refusal> {
  return changeDeal(tx, { ...where, actIds: acts.map(({ act_id }) => act_id) }, async (deal) => {
    const tapped: readonly AllowTap[] | Refusal = short_hashes ? cardsNamed(deal, short_hashes) : acts;
    if (isRefusal(tapped)) return tapped;
    const taps = letterEdits ? withLetterEdits(deal, tapped, letterEdits) : tapped;
    if (isRefusal(taps)) return taps;
    const edited = new Map(
      taps.flatMap(({ act_id, edits }) => (edits && findAct(deal, act_id)?.act) || []).map((act) => [act.id, act]),
    );
    const words = await readWords(tx, deal.id, [...edited.values()]);
    const allowed = allow(
      deal,
      (await withContactsCopied(tx, deal, taps)).map(({ act_id, hash, edits }) => {
        const standing = words.get(edited.get(act_id)?.wordsHash ?? "");
        return { act_id, hash, edit: edits && standing ? { edits, words: standing } : undefined };
      }),
    );
    return isRefusal(allowed) ? allowed : { ...allowed, reply: {} };
  });
}
