import assert from "node:assert/strict";
import { idFrom } from "../../lib/core/hash";
import { isRefusal, type Refusal } from "../../lib/core/refusal";
import { accountRow } from "../../lib/core/walk/account-row";
import { faceHash } from "../../lib/core/walk/act";
import { advance, underRules, wakeAt } from "../../lib/core/walk/advance";
import { type Card, cardsOf } from "../../lib/core/walk/cards";
import { stepAt } from "../../lib/core/walk/change";
import { tapped } from "../../lib/core/walk/clocks";
import { type Act, AGENT_MAILBOX, type Deal, type Rules } from "../../lib/core/walk/deal";
import { addPeople } from "../../lib/core/walk/decisions/add-people";
import { allowActs } from "../../lib/core/walk/decisions/allow-acts";
import { dismissReply, fileAnswer } from "../../lib/core/walk/decisions/answer-reply";
import { fileAct } from "../../lib/core/walk/decisions/file-act";
import { fileLetter } from "../../lib/core/walk/decisions/file-letter";
import { fileOutcome } from "../../lib/core/walk/decisions/file-outcome";
import { choose, offeredOptions, pickPeople } from "../../lib/core/walk/decisions/fill-slot";
import { leaveOut } from "../../lib/core/walk/decisions/leave-out";
import { withPermission } from "../../lib/core/walk/decisions/permissions";
import { approveWork } from "../../lib/core/walk/decisions/review";
import { skipItem } from "../../lib/core/walk/decisions/skip-item";
import { takeReply } from "../../lib/core/walk/decisions/take-reply";
import { takeResult } from "../../lib/core/walk/decisions/take-result";
import { writeMore } from "../../lib/core/walk/decisions/write-more";
import { dispatch, dueNow, OPEN_GATE, roomToSend, takeDoubts } from "../../lib/core/walk/dispatch";
import { forecastOf } from "../../lib/core/walk/forecast";
import { localDay } from "../../lib/core/walk/local-time";
import { type Move, movesOn, shownStep } from "../../lib/core/walk/moves";
import { newDeal } from "../../lib/core/walk/new-deal";
import type { PlannedStep } from "../../lib/core/walk/planned-step";
import type { Result } from "../../lib/core/walk/result";
import { lineOf } from "../../lib/core/walk/standing/lines";
import { itemStandings } from "../../lib/core/walk/standing/of-item";
import { blockOf, channelsOf } from "../../lib/core/walk/step";
import { state } from "../../lib/core/walk/step-repeats";
import { DAY, HOUR, MINUTE } from "../../lib/core/walk/time";
import { filledIn } from "../support/forms";

export interface Setting {
  at?: string | number;
  timezone?: string;
  cap?: number | null;
  spanDays?: number;
  practice?: boolean;
}

export const addressOf = (name: string) => `${name.toLowerCase()}@friends.test`;

const phoneOf = (name: string) => `+1415${2_000_000 + (Number.parseInt(idFrom(name).slice(0, 5), 16) % 999_999)}`;

export const personNamed = (name: string) => ({
  key: name,
  label: name,
  data: null,
  contactId: name,
  emails: [addressOf(name)],
  phones: [phoneOf(name)],
});

export const cardOf = (name: string, more: object = {}) => ({ name, email: addressOf(name), ...more });

/** A deal on the pure core, with a world around it that keeps its own log of what left. Steps are named by their number on the deal. */
export class Story {
  deal: Deal;
  /** Every attempt, as the outside world saw it. */
  readonly left: { act: Act; step: number; stepId: string; at: number }[] = [];
  /** Those of them that hung, and then turned out not to have gone. */
  readonly heldBack = new Set<Act | undefined>();
  /** What the world answers to an attempt. Null leaves it hanging. */
  world: (act: Act) => Result | null = (act) => ({ outcome: "done", messageId: `<${act.id}@bench.test>` });
  private tally = new Map<number, Record<string, number>>();
  private ids = 0;

  constructor(
    steps: PlannedStep[],
    { at = "2031-01-06T10:00Z", timezone = "UTC", cap = null, spanDays = 30, practice = false }: Setting,
  ) {
    const rules = {
      timezone,
      country: null,
      personName: "Sam Sender",
      repeatsOn: true,
      sendingPaused: false,
      caps: { email: cap, text: cap, call: cap, post: cap },
    };
    const parties = {
      id: idFrom("deal"),
      wantId: idFrom("want"),
      personId: idFrom("person"),
      agentId: idFrom("agent"),
    };
    const signing = {
      ...parties,
      practice,
      spanDays,
      said: { want: "Coffee" },
      rules,
      toolSchemas: { "mcp:notes/add": { type: "object" } },
      edges: [],
      steps,
    };
    this.deal = newDeal(signing, new Date(at).getTime());
  }

  get now() {
    return this.deal.clock.at;
  }
  get turn() {
    return this.deal.clock.turn;
  }
  get cards() {
    return cardsOf(this.deal, this.now);
  }
  get forecast() {
    const { rules } = this.deal;
    const sentToday = this.tally.get(localDay(rules.timezone, this.now)) ?? {};
    return forecastOf(this.deal, { now: this.now, rules, deals: [], sentToday, mailbox: null });
  }
  get moves() {
    return movesOn(this.deal, shownStep(this.deal)).moves;
  }
  step = (number: number) => stepAt(this.deal, number);
  count = (number: number) => state(this.deal, this.step(number), this.now);
  statuses = (number: number) => this.count(number).items.map(({ status }) => status);
  line = (number: number) => lineOf(this.deal, this.step(number), this.forecast);
  standing = (number: number) =>
    this.count(number).items.map(itemStandings(this.deal, this.step(number), this.forecast));
  sentTo = (name: string) => this.left.filter(({ act }) => act.to.some(({ address }) => address === addressOf(name)));
  newId = () => idFrom("id", this.ids++);

  /** Takes a decision as the bench does, and lets what is due leave. A refusal fails the test. */
  does(decided: Deal | { deal: Deal } | Refusal): this {
    assert(!isRefusal(decided), isRefusal(decided) ? decided.message : "");
    this.deal = advance("deal" in decided ? decided.deal : decided, this.now);
    return this.work();
  }

  taps(decided: Deal | { deal: Deal } | Refusal): this {
    return this.does(isRefusal(decided) ? decided : tapped("deal" in decided ? decided.deal : decided));
  }

  /** One pass of the worker. */
  work(): this {
    const { deal, inDoubt } = takeDoubts(this.deal);
    const doubt: Result = { outcome: "unconfirmed", reason: "no word" };
    this.deal = advance(
      inDoubt.reduce((next, act) => takeResult(next, act.id, doubt), deal),
      this.now,
    );
    if (this.deal.rules.sendingPaused) return this;
    for (let due = dueNow(this.deal); due.length > 0 && roomToSend(this.deal) > 0; due = dueNow(this.deal)) {
      const day = localDay(this.deal.rules.timezone, this.now);
      const round = dispatch(this.deal, due, roomToSend(this.deal), {
        ...OPEN_GATE,
        takenBefore: (channel) => this.tally.get(day)?.[channel] ?? 0,
      });
      const sent = { ...this.tally.get(day) };
      for (const [channel, count] of Object.entries(round.took)) sent[channel] = (sent[channel] ?? 0) + count;
      this.tally.set(day, sent);
      this.deal = advance(round.deal, this.now);
      for (const act of round.leaving) {
        const step = due.find((one) => one.act.id === act.id)?.step;
        this.left.push({ act, step: step?.number ?? 0, stepId: step?.id ?? "", at: this.now });
        const result = this.world(act);
        if (result) this.deal = advance(takeResult(this.deal, act.id, result, act.attempt?.number), this.now);
      }
    }
    return this;
  }

  /** Time passes with the worker running, which wakes the deal whenever it asks. */
  until(instant: string | number): this {
    const end = new Date(instant).getTime();
    for (
      let next = wakeAt(this.deal, this.now + 2000);
      next !== null && next < end;
      next = wakeAt(this.deal, this.now + 2000)
    ) {
      assert(next > this.now, "a deal asked to be woken in the past");
      this.outageUntil(next);
    }
    return this.outageUntil(end);
  }

  after = ({ days = 0, hours = 0, minutes = 0 }) => this.until(this.now + days * DAY + hours * HOUR + minutes * MINUTE);

  /** Time passes with no worker. */
  outageUntil(instant: string | number): this {
    this.deal = advance(this.deal, new Date(instant).getTime());
    return this.work();
  }

  under = (rules: Partial<Rules>) => this.does(underRules(this.deal, { ...this.deal.rules, ...rules }));

  pick = (...names: string[]) => this.taps(pickPeople(this.deal, this.step(2), names.map(personNamed)));

  add = (...names: string[]) => this.taps(addPeople(this.deal, this.step(2), names.map(personNamed), "contact_ids"));

  leaveOut = (item: string, undo = false) => this.taps(leaveOut(this.deal, { item, undo }, this.newId));

  /** What the door would say to one more message for these items of a step. */
  moreTo(of_step: number, items: string[], more: object = {}, by: "agent" | "person" = "agent") {
    const acts = items.map((repeat_item) => ({
      repeat_item,
      subject: "News",
      body_text: `News ${this.ids}.`,
      script: "News.",
    }));
    return writeMore(this.deal, { title: "News", of_step, acts, ...more }, by, this.newId);
  }

  /** The agent hands these cards over, and the person approves them. */
  handOver(...items: object[]): this {
    const { number, round } = this.move("submit_step_outcome").step;
    this.files("submit_step_outcome", undefined, { document: { title: "Found", blocks: [{ type: "cards", items }] } });
    return this.taps(approveWork(this.deal, this.step(number), round));
  }

  choose(number: number, ...labels: string[]): this {
    const options = offeredOptions(this.deal, this.step(number)).filter(({ label }) => labels.includes(label));
    return this.taps(
      choose(
        this.deal,
        this.step(number),
        options.map(({ key }) => key),
      ),
    );
  }

  /** What the door would say to a move with its blanks filled. */
  answerTo(move: Move, words: object = {}) {
    const samples = blockOf(move.step)?.samples?.(this.now + 9 * DAY) ?? {};
    const blanks = Object.entries(move.template).map(([key, blank]) => [
      key,
      key in samples && ![blank].flat()[0] ? (Array.isArray(blank) ? [samples[key]] : samples[key]) : blank,
    ]);
    const body = filledIn(
      { template: Object.fromEntries(blanks), item_label: move.item?.label ?? null } as never,
      words,
    );
    if (body.for_all) return fileLetter(this.deal, this.step(move.step.number), { body, newId: this.newId });
    if (move.door === "write_more") return writeMore(this.deal, body, "agent", this.newId);
    const step = this.step(move.step.number);
    if (move.door === "skip_repeat_item") return skipItem(this.deal, step, body);
    if (move.door === "dismiss_reply") return dismissReply(this.deal, move.replyId ?? "", body);
    if (move.door === "submit_step_outcome") return fileOutcome(this.deal, step, this.newId(), body);
    return move.replyId
      ? fileAnswer(this.deal, { id: this.newId(), body })
      : fileAct(this.deal, step, { id: this.newId(), body });
  }

  move(door: Move["door"], label?: string): Move {
    const move = this.moves.find((one) => one.door === door && (label === undefined || one.item?.label === label));
    assert(move, `${door} is not on offer`);
    return move;
  }

  files = (door: Move["door"], label?: string, words?: object) =>
    this.does(this.answerTo(this.move(door, label), words));

  chooseAccounts(): this {
    for (const { number } of this.deal.steps) {
      for (const _ of channelsOf(this.step(number))) {
        const row = accountRow(this.deal, this.step(number), this.now);
        if (row?.state === "needed" || row?.state === "broken")
          this.taps(withPermission(this.deal, row.channel, { account: AGENT_MAILBOX, label: "" }));
      }
    }
    return this;
  }

  fileAll(): this {
    for (const move of this.moves.filter(({ door }) => door === "propose_act")) this.does(this.answerTo(move));
    return this.chooseAccounts();
  }

  allow = (...cards: Card[]) =>
    this.taps(
      allowActs(
        this.deal,
        cards.map(({ act }) => ({ act_id: act.id, hash: faceHash(this.deal, act) })),
      ),
    );

  allowAll(): this {
    while (this.cards.length > 0) this.allow(...this.cards);
    return this;
  }

  sendAll = () => this.fileAll().allowAll();

  private lastTo(name: string): Act {
    const last = this.sentTo(name).at(-1);
    assert(last, `nothing went to ${name}`);
    return last.act;
  }

  reply = (name: string) => this.replyTo(this.lastTo(name));

  replyTo(act: Act): this {
    const from = act.to[0]?.address ?? "";
    return this.does(
      takeReply(this.deal, {
        id: this.newId(),
        actId: act.id,
        from,
        via: from.includes("@") ? "email" : "phone",
        thread: null,
        textHash: "",
      }),
    );
  }

  /** Word comes later of the last thing that went to somebody. */
  hears = (name: string, result: Result) => this.does(takeResult(this.deal, this.lastTo(name).id, result));

  /** From now on the world gives this answer for one person. */
  failing(name: string, result: Result | null): this {
    const usual = this.world;
    this.world = (act) => (act.to[0]?.address === addressOf(name) ? result : usual(act));
    return this;
  }
}

/** Signs a plan that starts by picking people, so its own first step is step 3 of the deal and step 2 of the plan. */
export const walk = (steps: PlannedStep[], setting: Setting = {}) =>
  new Story([{ kind: "who", title: "Pick", terms: {}, repeats: null, only_if: null }, ...steps], setting);

export const codeOf = (decided: unknown) => (isRefusal(decided) ? decided.code : "accepted");
