import type { CardView } from "../../../lib/features/deals/deal-view";
import { type Approval, type Evidence, type Hold, slotOf } from "../judge/evidence";

/** What the people allowed, written down from their screens, and when it had to wait. */
export class Diary {
  readonly holds: Hold[] = [];
  undone: Evidence["undone"] = null;
  readonly #bySlot = new Map<string, Approval[]>();

  constructor(private readonly tick: () => number) {}

  get approvals(): Approval[] {
    return [...this.#bySlot.values()].flat();
  }

  /** Where a response was allowed once for all, its items go by their friend, also one that gets a card of its own. */
  slotOf({ standing, step_id, item, label }: CardView): string {
    return standing ? step_id : slotOf(step_id, this.#bySlot.has(step_id) ? label : item);
  }

  of(slot: string): Approval[] {
    return this.#bySlot.get(slot) ?? [];
  }

  /** Notes a tap that the bench took. `at` is when it was made, since a letter can arrive before the tap's answer does. */
  allowed(card: CardView, text: string, at: number): Approval {
    const slot = this.slotOf(card);
    const { from, to, subject } = card.face;
    const envelope = card.standing ? null : { to, subject: String(subject ?? "") };
    const approval = { slot, from, text, envelope, at, until: null, isForgotten: false };
    this.#bySlot.set(slot, [...this.of(slot), approval]);
    return approval;
  }

  /** Begins a hold, and gives what ends it. Call that before the bench is told, since a letter can beat the answer. */
  hold(why: string, slots: Hold["slots"]): () => void {
    const hold = { why, slots, from: this.tick(), until: Number.POSITIVE_INFINITY };
    this.holds.push(hold);
    return () => {
      hold.until = Math.min(hold.until, this.tick());
    };
  }

  /** The bench has said that what was allowed for this item will not go. */
  withdrawn(slot: string): void {
    for (const approval of this.of(slot)) approval.until ??= this.tick();
  }
}
