import { signedDeal } from "./deal";
import { type Stage, unique } from "./stage";

const EACH = { verb: "emails", do_line: "Write to each guest", repeats: { of_step: "who", pace: "all_at_once" } };
const BATCH = 50;

/** A deal whose `count` letters, each of `characters`, all wait for Allow on step 3. They are to Guest 0 and onward. */
export async function longList(t: Omit<Stage, "drop">, count: number, characters: number) {
  const deal = await signedDeal(t, [EACH]);
  const domain = `${unique()}.test`;
  const addressOf = (place: number) => `guest${place}@${domain}`;
  const rows = Array.from({ length: count }, (_, place) => ({ name: `Guest ${place}`, email: addressOf(place) }));
  await deal.tap(2, "answer", { rows });
  const { id: stepId, items } = await deal.step(3);

  const letterTo = (place: number, says = `You sit at seat ${place}.`) => ({
    kind: "email",
    repeat_item: items[place].item,
    subject: "Your seat",
    body_text: says.padEnd(characters, " There is more to tell."),
  });
  const file = (acts: object[]) => deal.agent.post(`/deals/${deal.id}/steps/${stepId}/acts`, { acts });
  const letters = rows.map((_, place) => letterTo(place));
  for (let from = 0; from < count; from += BATCH) await file(letters.slice(from, from + BATCH));
  await deal.tap(3, "account", { account: "agent_mailbox" });

  return {
    ...deal,
    stepId,
    /** The agent files other words for one guest. */
    rewrite: (place: number, says: string) => file([letterTo(place, says)]),
    mailsAt: (place: number) => t.smtp.to(addressOf(place)),
  };
}
