import { accepted } from "../bench-client";
import { CannotDo, type Writer } from "../writer";
import { decide, decideForAll } from "./decide";
import { WHAT_I_FOLLOW } from "./letters";
import { dateAskedFor, tellNewDate } from "./new-date";
import { BEYOND_ME, pitchFor, planFor } from "./plan";
import { requestOf } from "./request";

const NOT_UNDERSTOOD = `I am a script, so I cannot change the plan, and the only message that I understand is one like "It has moved to Saturday". You can add people, leave somebody out or write to them from the step's list. Or use Request changes on a letter. ${WHAT_I_FOLLOW}`;

export const scriptWriter: Writer = {
  async propose({ want, call }, take) {
    accepted(await take(call, pitchFor(requestOf(want))));
  },

  async plan({ the_person_said, change_request }, _standing, put) {
    const request = requestOf(String(the_person_said?.want));
    if (!request) throw new CannotDo(BEYOND_ME);
    const { ready, problems } = accepted(await put(planFor(request, change_request)));
    if (!ready) throw new CannotDo(`The bench did not take my plan. ${problems[0]?.say}`);
  },

  async work(reads, take, tell) {
    const step = await reads.step();
    if (!step) return;
    const decisions = decide(step);
    if (decisions.length === 0) throw new Error("None of the actions on offer is in the script.");
    const forAll = decideForAll(step);
    if ([forAll, ...decisions].some((decision) => decision?.unheeded)) {
      await tell(`I am a script and could not follow your note, so here is my usual letter. ${WHAT_I_FOLLOW}`);
    }
    // It is refused if a row has an empty cell. Each is then written by itself.
    if (forAll && (await take(forAll.action, { ...forAll.action.template, ...forAll.words })).ok) return;
    // One refused letter must not keep the others from being written.
    const replies = [];
    for (const { action, words } of decisions) replies.push(await take(action, { ...action.template, ...words }));
    replies.forEach(accepted);
  },

  async answerPerson(step, action, take) {
    const { step_thread } = step;
    const unread = step_thread.messages.slice(-step_thread.unread_from_person);
    const when = unread.map(({ text }) => dateAskedFor(text)).findLast(Boolean);
    const reply = when ? await tellNewDate(when, step, take) : NOT_UNDERSTOOD;
    accepted(await take(action, { reply }));
  },
};
