import { type Action, asReason, type Body, type CurrentStep } from "../contract";
import { CannotDo } from "../writer";
import { answer, invitation, newDate, nudge, ownWords, type Style, styleAskedFor, USUAL } from "./letters";
import { dateIn, latestDate } from "./new-date";
import { BEYOND_ME } from "./plan";
import { valuesIn } from "./read-reply";
import { requestOf } from "./request";
import { ASK_WHO_COMES, reminder } from "./table-jobs";

export interface Decision {
  action: Action;
  words: Body;
  /** The person asked for a change that the script cannot make. */
  unheeded?: boolean;
}

type OwedReply = CurrentStep["owed_replies"][number];

const named = (forms: Action[], name: string) => forms.find(({ action }) => action === name);

function written(action: Action, request: string | null, write: (name: string, style: Style) => Body): Decision {
  const style = request === null ? USUAL : styleAskedFor(request);
  const words = write(action.item_label ?? "there", style ?? USUAL);
  // A follow-up has no subject of its own, and its template says so.
  const blanks = Object.entries(words).filter(([field]) => field in action.template);
  return { action, words: Object.fromEntries(blanks), unheeded: style === null };
}

/** Somebody who is added after the date has moved must not be told only the old one. */
function withLatestDate(step: CurrentStep, style: Style): Style {
  const when = latestDate(step);
  return when ? { ...style, added: [`It has moved ${when}.`, style.added].filter(Boolean).join(" ") } : style;
}

/** His plans have one step of letters and one of nudges. Any other is a new date, or the person's own message. */
const isPersonsOwn = ({ only_if, current_step, other_steps }: CurrentStep): boolean =>
  !only_if &&
  !dateIn(current_step) &&
  other_steps.some(({ kind, number }) => kind === "act" && number < current_step.number);

/** `cells` are the row's own, or the fields that stand for them. */
function letterFor(step: CurrentStep, cells: Body): (name: string, style: Style) => Body {
  const { only_if, the_person_said: said } = step;
  if (only_if) return nudge;
  const when = dateIn(step.current_step);
  if (when) return (name, style) => newDate(name, when, style);
  const { occasion, table } = requestOf(said.want) ?? {};
  const { message } = said;
  if (table === "chase") return (name, style) => reminder(name, cells, style);
  const asked = (style: Style) =>
    table === "tally" ? { ...style, added: [ASK_WHO_COMES, style.added].filter(Boolean).join(" ") } : style;
  if (occasion) return (name, style) => invitation(name, occasion, withLatestDate(step, asked(style)));
  if (typeof message === "string") return (name, style) => ownWords(name, message, withLatestDate(step, style));
  throw new CannotDo(BEYOND_ME);
}

function decideItem(step: CurrentStep, item: string, forms: Action[]): Decision | undefined {
  const [write, skip] = [named(forms, "propose_act"), named(forms, "skip_repeat_item")];
  const setAside = step.repeats?.set_aside.find((each) => each.item === item);
  const failures = step.acts.filter(
    (act) => act.repeat_item === item && !act.in_reply_to && act.state === "failed",
  ).length;
  // After one failure a new filing goes to the contact's next address. He tries no third.
  const isWorthWriting = !setAside || setAside.kind === "sent_back" || (setAside.kind === "item" && failures < 2);
  const cells = step.repeats?.items.find((each) => each.item === item)?.data ?? {};
  if (write && isWorthWriting && !isPersonsOwn(step))
    return written(write, setAside?.kind === "sent_back" ? setAside.reason : null, letterFor(step, cells));

  const reasons: Record<string, string> = {
    denied: "You said no to this letter, so I have left it.",
    unconfirmed: "It may have gone already, and I will not risk sending it twice.",
    sent_back: "There is still no address that works, so I cannot write again.",
  };
  const reason = reasons[setAside?.kind ?? ""] ?? `It could not be sent: ${setAside?.reason}`;
  return skip && { action: skip, words: { reason: asReason(reason) } };
}

function decideReply(step: CurrentStep, { id, text }: OwedReply, forms: Action[]): Decision | undefined {
  const write = forms.find(({ template }) => template.in_reply_to === id);
  const dismiss = forms.find(({ action, endpoint }) => action === "dismiss_reply" && endpoint.includes(id));
  const last = step.acts.findLast((act) => act.in_reply_to === id);
  const values = valuesIn(text, Object((write ?? dismiss)?.template.values));
  const noted = Object.keys(values).length > 0 ? { values } : null;
  // A thank-you to each of forty guests would be forty more cards.
  if (dismiss && noted && !last && !text.includes("?"))
    return { action: dismiss, words: { reason: "I have noted it in the table.", ...noted } };
  if (write && (!last || last.state === "sent_back")) {
    const decision = written(write, last?.note ?? null, answer);
    return { ...decision, words: { ...decision.words, ...noted } };
  }

  const reason =
    last?.state === "denied" ? "You said no to my answer, so I have left it." : "My answer could not be sent.";
  return dismiss && { action: dismiss, words: { reason } };
}

/** One letter for a whole list, where every item that it would cover is to get the same one. */
export function decideForAll(step: CurrentStep): Decision | undefined {
  const form = step.submission.optional.find(({ template }) => template.for_all && template.kind === "email");
  if (!form || !requestOf(step.the_person_said.want)?.table || isPersonsOwn(step)) return undefined;
  const { items = [], set_aside = [] } = step.repeats ?? {};
  const notes = new Set([
    ...items.filter(({ status }) => status === "open").map(() => null),
    ...set_aside.filter(({ kind }) => kind === "sent_back").map(({ reason }) => reason),
  ]);
  const [note = null] = notes;
  const write = letterFor(step, { invoice: "{{invoice}}", amount: "{{amount}}" });
  return notes.size === 1 ? written(form, note, (_, style) => write("{{name}}", style)) : undefined;
}

/** Which of the actions on offer to take, and with what words: one for each reply and each item. */
export function decide(step: CurrentStep): Decision[] {
  const { actions } = step.submission;
  const onItems = actions.filter(({ action, template }) =>
    action === "propose_act" ? !template.in_reply_to : action === "skip_repeat_item",
  );
  const outcome = named(actions, "submit_step_outcome");
  if (outcome?.template.document || onItems.some(({ template }) => template.kind && template.kind !== "email")) {
    throw new CannotDo(BEYOND_ME);
  }

  const items = [...new Set(onItems.map(({ repeat_item }) => repeat_item ?? ""))];
  const formsOf = (item: string) => onItems.filter(({ repeat_item }) => (repeat_item ?? "") === item);
  const nothingToRedo = "I am a script, and a letter that has gone cannot be changed. I have nothing to add here.";
  return [
    ...step.owed_replies
      .filter(({ note, step_id }) => note === null || step_id === step.current_step.id)
      .map((reply) => decideReply(step, reply, actions)),
    ...items.map((item) => decideItem(step, item, formsOf(item))),
    outcome && { action: outcome, words: { note: nothingToRedo } },
  ].filter((decision) => decision !== undefined);
}
