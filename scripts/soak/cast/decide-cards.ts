import type { CardView } from "../../../lib/features/deals/deal-view";
import { hasMoved } from "../world/addresses";
import { DENIAL } from "./agent";
import type { Person } from "./person";

const ODDS = { send_back: 0.02, denial: 0.01, edit: 0.03, changed_address: 0.005 };
const TAPS_TWICE = 0.15;

interface Choice {
  card: CardView;
  /** The body, as the person has rewritten it. */
  edit: string | null;
}

const bodyOf = (card: CardView): string => String(card.face.body_text);

export const withPostscript = (card: CardView): string => `${bodyOf(card)}\n\nP.S. Bring a chair.`;

/** One tap on Allow, and now and then a second on top of it. */
export async function allow(person: Person, dealId: string, choices: Choice[]): Promise<boolean> {
  const { scene, diary } = person.around;
  const acts = choices.map(({ card, edit }) => ({
    act_id: card.act_id,
    hash: card.hash,
    edits: edit === null ? null : { body_text: edit },
  }));
  const words = choices.map(({ card }) => bodyOf(card)).join();
  const taps = scene.dice.chance(`double tap on ${words}`, TAPS_TWICE) ? 2 : 1;
  scene.trouble.add("double_tap", taps - 1);
  scene.effort.add("type", choices.filter(({ edit }) => edit !== null).length);

  const at = scene.tick();
  const taken = await Promise.all(Array.from({ length: taps }, () => person.tap(`/deals/${dealId}/allow`, { acts })));
  if (!taken.includes(true)) return false;
  for (const { card, edit } of choices) {
    // These words take the place of any that were allowed for the item before.
    if (card.state === "approved") diary.withdrawn(diary.slotOf(card));
    person.allowed.push({ dealId, actId: card.act_id, approval: diary.allowed(card, edit ?? bodyOf(card), at) });
  }
  return true;
}

/** Allow on a screen that is out of date. It is left out of the diary, so whatever goes by it is unapproved. */
export async function tapStaleScreen(person: Person, dealId: string, { act_id, hash }: CardView): Promise<void> {
  person.around.scene.trouble.add("stale_screen");
  await person.tap(`/deals/${dealId}/allow`, { acts: [{ act_id, hash }] });
}

/** The card warns that an earlier letter may have gone, so they find out. With no warning they would not. */
function hasItAlready(person: Person, card: CardView): boolean {
  if (card.warning === null) return false;
  person.around.scene.stories.add("warned_card");
  return person.findOut(card.step_id, person.around.diary.slotOf(card), card.standing ? null : card.label);
}

/** Reads and decides each card on the screen. Gives back those that another tab, left open, would still show. */
export async function decideCards(person: Person, dealId: string, cards: CardView[]): Promise<CardView[]> {
  const { dice, effort, stories } = person.around.scene;
  const choices: Choice[] = [];
  const outdated: CardView[] = [];
  effort.add("read_card", cards.length);

  for (const card of cards) {
    const wish = hasItAlready(person, card) ? "denial" : dice.draw(`card ${bodyOf(card)} ${card.face.to}`, ODDS);
    const [friend] = card.answers ? [] : card.recipients;
    if (wish === "send_back" || wish === "denial") {
      const [door, note] = wish === "denial" ? ["deny", DENIAL] : ["request-changes", "Not like this."];
      if (!(await person.write(`/acts/${card.act_id}/${door}`, note))) continue;
      stories.add(wish);
      outdated.push(card);
    } else if (wish === "changed_address" && friend && !hasMoved(friend.address)) {
      await person.changeAddress(friend.name);
      await tapStaleScreen(person, dealId, card);
      // The friend's other cards on this screen are out of date too.
      return outdated;
    } else choices.push({ card, edit: wish === "edit" ? withPostscript(card) : null });
  }
  if (choices.length > 0 && (await allow(person, dealId, choices)))
    stories.add("edit", choices.filter(({ edit }) => edit !== null).length);
  return outdated;
}
