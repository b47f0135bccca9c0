import { plural } from "../../text";
import { awaitsCarryOn, isPermitted } from "../act";
import { optOutOn } from "../addresses";
import { capOn } from "../caps";
import { cardsOn } from "../cards";
import type { Act, Deal, Step } from "../deal";
import type { Forecast } from "../forecast";
import { whyUnfixable } from "../forms";
import { isWithdrawn } from "../invitations";
import { hasEnded, type Item, isStillInDoubt } from "../item";
import { isUnnamed } from "../job";
import { isLeftOut } from "../left-out";
import { resultOf } from "../results";
import { blockOf, isExtra, isInPlay, isSwitchedOff } from "../step";
import { DAY, WORLD_DAYS } from "../time";
import { PAUSED } from "../turn";
import { latestUpdate } from "../updates";
import { reasonsOn } from "./reasons";
import { capitalised, dateIn, next, type Standing, sentence, stands } from "./standing";

const RESULTS: Record<string, string> = { replied: "replied", no_reply: "no reply", yes: "said yes", no: "said no" };

const SKIPPED = { agent: "Skipped by the agent", person: "You could not do it", bench: "Skipped" };

/** An act that is allowed and has not left: when it goes, or what holds it back. */
export function ofAllowed(deal: Deal, step: Step, act: Act, forecast: Forecast): Standing {
  const { cap } = capOn(deal, step, act);
  if (awaitsCarryOn(deal, act)) return stands("you", "Allowed before the restore", "It goes only if you carry on.");
  if (!isPermitted(deal, act)) return stands("you", "Allowed", "It goes once you reconnect the account.");
  if (act.channel && (deal.rules.sendingPaused || cap === 0))
    return stands("quiet", PAUSED, "It is allowed, and goes afterwards.");
  const planned = forecast(step, act.item);
  if (!planned && isExtra(step)) return stands("quiet", "Allowed", "It follows the first message, once that has gone.");
  if (!planned) return stands("quiet", "Allowed", "It goes if the one before it does not bring the answer.");
  if (planned.at <= deal.clock.at) return stands("quiet", "Allowed", null, next("It is about to go"));
  if (act.delay?.cause === "retry")
    return stands("quiet", "Allowed", "The service could not take it just now.", next("Tries again", planned.at));
  const isCapped = planned.isPutOff || act.delay?.cause === "cap";
  const limit = cap ? `Your limit is ${cap} a day.` : "The agent’s mailbox has a daily limit.";
  return stands(
    "quiet",
    "Allowed",
    isCapped ? limit : step.terms.more?.unless_reply ? "Unless they reply first." : null,
    next(act.channel ? "Goes" : "Appears", planned.at),
  );
}

/** An event whose meeting has changed since. */
function ofChangedEvent(deal: Deal, step: Step, { act }: Item): Standing {
  const latest = act && latestUpdate(step, act);
  const isCancelled = latest?.update.news === "cancelled";
  if (latest?.state === "done")
    return isCancelled
      ? stands("quiet", "Cancelled")
      : stands("done", "Booked, and moved", `It is now on ${dateIn(deal.rules.timezone, latest.update.start)}.`);
  const why = isCancelled ? "The meeting is cancelled." : "The meeting has moved.";
  if (latest?.state === "held") return stands("you", "A change waits for your Allow", why);
  return stands(
    "quiet",
    latest?.state === "approved" || latest?.state === "sending"
      ? "A change is on its way"
      : "Booked, and left as it was",
    why,
  );
}

function ofDone(deal: Deal, step: Step, item: Item): Standing {
  const block = blockOf(step);
  const result = resultOf(deal, step, item);
  const optOut = optOutOn(deal, step, item.member);
  const verb = capitalised(block?.verb ?? "done");
  if (optOut) return stands("quiet", `${verb}, and they want no more`, sentence(optOut));
  const news = item.act && latestUpdate(step, item.act)?.update.news;
  if (block?.yesIsBooking && news === "cancelled")
    return stands("quiet", item.act?.sent?.answer === "no" ? "They cancelled" : "You cancelled it");
  if (block?.yesIsBooking && item.act && isWithdrawn(item.act))
    return stands("quiet", "Sent, then withdrawn", "Its link is closed.");
  if (block?.yesIsBooking && news === "moved") return stands("done", "Booked, and moved");
  if (block?.followsBooking && news) return ofChangedEvent(deal, step, item);
  if (block?.yesIsBooking && result === "yes") return stands("done", "Booked");
  if (block?.yesIsBooking && result === "no") return stands("quiet", "Declined");
  return stands(result === "no" ? "quiet" : "done", [verb, RESULTS[result ?? ""]].filter(Boolean).join(", "));
}

function ofSetAside(deal: Deal, step: Step, item: Item): Standing {
  const { kind, reason } = item.fault ?? { kind: "item", reason: "" };
  const why = sentence(reason);
  if (kind === "account") return stands("you", "Not sent yet", "It goes once you reconnect the account.");
  const then = next(
    whyUnfixable(deal, step, item) ? "The agent will skip it" : "The agent writes it again, or skips it",
  );
  if (kind === "sent_back") return stands("quiet", "You sent it back", why, then);
  if (kind === "denied") return stands("quiet", "You denied it", why, then);
  if (kind === "contradicted") return stands("ended", "It did not go as you allowed it", why, then);
  return stands("quiet", item.act?.sent ? "It did not work out" : "Not sent", why, then);
}

function ofLeft(step: Step, act: Act): Standing {
  if (act.state === "sending") return stands("quiet", "On its way");
  if (!blockOf(step)?.yesIsBooking) return stands("quiet", "The call is under way");
  const until = (act.sent?.at ?? 0) + WORLD_DAYS * DAY;
  return stands(
    "quiet",
    "Sent, waiting for an answer",
    null,
    next(`With none in ${plural(WORLD_DAYS, "day")}, it lapses`, until),
  );
}

/** Gives the standing of each item of a step. */
export function itemStandings(deal: Deal, step: Step, forecast: Forecast): (item: Item) => Standing {
  const reasons = reasonsOn(deal, step);
  const shown = new Set(cardsOn(deal, step, deal.clock.at).map(({ act }) => act.id));
  const plannedFor = (says: string, { member }: Item) => {
    const at = forecast(step, member.key)?.at ?? 0;
    return at > deal.clock.at ? next(says, at) : null;
  };

  return (item) => {
    const { status, act, skip } = item;
    if (isStillInDoubt(act)) {
      const why = act?.failure?.reason.replace(/^it may have gone: /, "") ?? "";
      return stands(
        "quiet",
        "May have gone",
        sentence(why),
        next("It is not sent again unless you say that it did not go"),
      );
    }
    if (status === "done") return ofDone(deal, step, item);
    if (act && (act.state === "sending" || act.state === "awaiting") && !skip) return ofLeft(step, act);
    if (!hasEnded(item) && isInPlay(step) && isSwitchedOff(deal, step)) return stands("quiet", PAUSED);
    switch (status) {
      case "skipped":
        return stands("quiet", SKIPPED[skip?.by ?? "bench"], sentence(skip?.reason ?? ""));
      case "stopped":
        return stands("quiet", step.repeats && isLeftOut(deal, item.member) ? "Left out" : "Stopped");
      case "not_needed": {
        const why = reasons.notNeeded(item);
        return stands("quiet", "Not needed", why && sentence(why));
      }
      case "set_aside":
        return ofSetAside(deal, step, item);
      case "held":
        return shown.has(act?.id ?? "")
          ? stands("you", "Waits for your Allow", null, plannedFor("If you allow it now, it goes", item))
          : stands("quiet", "Written", null, next("Its card comes up after the others"));
      case "running":
        return act ? ofAllowed(deal, step, act, forecast) : stands("quiet", "Allowed");
      case "open":
        return step.kind === "do" ? stands("you", "For you to do") : stands("quiet", "Not written yet");
      case "waiting": {
        if (isUnnamed(deal, item.member))
          return stands("you", "Who is this?", "Your Contact book has nobody, or several, of that name.");
        const undecided = reasons.undecided(item);
        if (!undecided) return stands("quiet", "Later", null, plannedFor("Planned for", item));
        return stands(
          "quiet",
          "Later",
          sentence(undecided.why),
          undecided.decidedAt ? next("That is known by", undecided.decidedAt) : null,
        );
      }
    }
  };
}
