import type { FormStep } from "./form";
import { defined, type Placing } from "./layout";
import { isWho, nearest } from "./sources";

const ON_CONTACT = /^(full ?)?name$|(^| )(e ?mails?|(tele|cell)?phones?|mobile|cell)( ?(address|number))?$/;

/** A column that every contact has. An agent never reads the addresses, so no field may ask for them. */
export const isOnContact = (field: string): boolean => ON_CONTACT.test(field.toLowerCase().replace(/[_-]+/g, " "));

export function whoStep({ do_line, count, fields = [] }: FormStep) {
  const columns = fields.filter((field) => !isOnContact(field));
  return {
    kind: "who" as const,
    title: do_line ?? (count && count > 1 ? `Pick ${count} people` : "Pick the people"),
    terms: defined({ count, fields: columns.length > 0 ? columns : undefined }),
  };
}

/** The place of the step that picks the people. With none so far, the form's later one moves up, or one is written. */
export function needWho(at: Placing): number {
  const { steps, form, first, landed, origins } = at.layout;
  const earlier = nearest(steps, steps.length + 1, isWho);
  if (earlier) return earlier;

  const later = form.steps.findIndex(
    (step, index) => first + index > at.number && step.verb === "who" && !step.only_if,
  );
  const place = at.add(whoStep(form.steps[later] ?? {}));
  if (later >= 0) {
    landed.set(first + later, [place]);
    origins[place - 1] = first + later;
  }
  return place;
}
