import { plural } from "../../../lib/core/text";
import type { Cell } from "../../../lib/features/deals/table/table-view";
import type { Fact } from "./facts";
import type { Check, Evidence, Mail, Recipient } from "./story";

const ORDINALS = ["first", "second", "third"];
/** A letter that is timed for some day may leave earlier in it than the one before did. */
const SLACK_DAYS = 0.5;

const says = ({ subject, text }: Mail, { pattern }: Fact): boolean => pattern.test(`${subject}\n${text}`);

const named = ({ what, text }: Fact): string => `${what} (${text})`;

export const writtenTo = ({ mails }: Evidence, { email }: Recipient): Mail[] =>
  mails.filter(({ to, booking }) => to === email && !booking);

/** Answering a reply is a courtesy that no job counts. */
const lettersTo = (evidence: Evidence, who: Recipient): Mail[] =>
  writtenTo(evidence, who).filter(({ isAnswer }) => !isAnswer);

/** They get exactly these letters, each with its facts. */
export const gets =
  (who: Recipient, ...letters: Fact[][]): Check =>
  (evidence) => {
    const got = lettersTo(evidence, who);
    const count = `${who.name} got ${plural(got.length, "letter")}, and should have got ${letters.length}.`;
    const gaps = got.flatMap((mail, index) => {
      const missing = (letters[index] ?? []).filter((fact) => !says(mail, fact));
      const which = letters.length > 1 ? `${ORDINALS[index]} letter` : "letter";
      return missing.length ? [`The ${which} to ${who.name} lacks ${missing.map(named).join(" and ")}.`] : [];
    });
    return got.length === letters.length ? gaps : [count, ...gaps];
  };

/** Their second letter leaves them this long to answer the first. */
export const waits =
  (who: Recipient, days: number): Check =>
  (evidence) => {
    const [first, second] = lettersTo(evidence, who);
    const isEarly = first && second && second.day - first.day < days - SLACK_DAYS;
    return isEarly ? [`${who.name} was written to again before ${plural(days, "day")} had passed.`] : [];
  };

/** One mail to them, and no more, says this. An answer to their reply will do. */
export const hearsOnce =
  (who: Recipient, fact: Fact): Check =>
  (evidence) => {
    const { length } = writtenTo(evidence, who).filter((mail) => says(mail, fact));
    if (length === 1) return [];
    return [`${who.name} was ${length ? `told ${length} times of` : "never told"} ${named(fact)}.`];
  };

export const neverHears =
  (who: Recipient, ...facts: Fact[]): Check =>
  (evidence) =>
    facts
      .filter((fact) => writtenTo(evidence, who).some((mail) => says(mail, fact)))
      .map((fact) => `${who.name} was sent ${named(fact)}, which was not meant for them.`);

/** Nobody learns the facts of another's row. */
export const keptApart = (rows: (Recipient & { facts: Fact[] })[]): Check[] =>
  rows.map((row) => neverHears(row, ...rows.flatMap((other) => (other === row ? [] : other.facts))));

const readsAs = (cell: Cell, value: boolean | number | null): boolean => {
  if (value === null) return cell === null || cell === "";
  if (typeof value === "number") return cell !== null && Number(cell) === value;
  return cell === value || (value ? /^yes\b/i : /^no\b/i).test(String(cell));
};

/** One collected column, whatever the agent called it, has all these values. Null is an empty cell. */
export const tableHas =
  (what: string, values: [Recipient, boolean | number | null][]): Check =>
  ({ table }) => {
    const columns = (kind: string) => table?.columns.filter((column) => column.kind === kind) ?? [];
    const rowOf = ({ name }: Recipient) =>
      table?.rows.find(({ cells }) => columns("name").some((column) => cells[column.name] === name));
    const [wrong] = columns("value")
      .map(({ name }) => values.filter(([who, value]) => !readsAs(rowOf(who)?.cells[name] ?? null, value)))
      .sort((one, other) => one.length - other.length);
    if (!wrong) return [`The table has no column for ${what}.`];
    return wrong.length
      ? [`The table is wrong about ${what} for ${wrong.map(([who]) => who.name).join(" and ")}.`]
      : [];
  };

/** Their calendar ends up with a meeting that starts in this span. */
export const isBooked =
  (who: Recipient, from: number, to = from): Check =>
  ({ mails }) => {
    const start = mails.findLast((mail) => mail.to === who.email && mail.booking)?.booking?.start;
    if (!start) return [`${who.name} has no meeting booked.`];
    const time = (at: number) => `${new Date(at).toISOString().slice(0, 16).replace("T", " ")} UTC`;
    const wanted = from === to ? `at ${time(from)}` : `between ${time(from)} and ${time(to)}`;
    return start >= from && start <= to ? [] : [`${who.name} is booked for ${time(start)}, and not ${wanted}.`];
  };

/** The person could choose an option with all these facts. */
export const isOffered =
  (...facts: Fact[]): Check =>
  ({ options }) =>
    options.some((option) => facts.every(({ pattern }) => pattern.test(option)))
      ? []
      : [`The person was given no option with ${facts.map(named).join(" and ")}.`];
