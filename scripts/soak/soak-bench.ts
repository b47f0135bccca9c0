import { rateOf, rounded } from "../rig/rate";
import { planJobs } from "./cast/plans";
import { perPersonHour, SECONDS } from "./judge/figures";
import { judge, WRONGS } from "./judge/judge";
import { play } from "./play";
import type { Scene } from "./scene";
import { ROLES, type Setting, setStage } from "./stage";
import { Tally } from "./tally";
import { Disruptions, type Kill, spreadOver } from "./trouble/disruptions";

const FINDINGS_SHOWN = 10;

export interface Load {
  letters: number;
  kills: readonly Kill[];
  databaseCrashes: number;
}

/** Puts the bench through the soak, and gives the judged figures. */
export async function soakBench(scene: Scene, setting: Setting, { letters, kills, databaseCrashes }: Load) {
  const { dice, trouble, stories, effort, refusals } = scene;
  const disruptions = new Disruptions(kills, {
    afterMails: spreadOver(dice, "database crash", databaseCrashes, letters),
    async cause() {
      scene.databaseBackAt = Number.POSITIVE_INFINITY;
      await setting.postgres.crash();
      scene.databaseBackAt = Date.now();
      trouble.add("database_crash");
    },
  });
  const jobs = planJobs(dice, letters);
  const stage = await setStage(scene, disruptions, setting);
  const evidence = await play(stage, disruptions, jobs).finally(async () => {
    await Promise.all(disruptions.processes.map((supervised) => supervised.stop()));
    stage.mailServer.stop();
    await stage.phoneNetwork.stop();
  });
  trouble.add("kill_9", disruptions.kills);

  const verdict = judge(evidence);
  const crashes = disruptions.processes.flatMap((supervised) => supervised.crashes);
  for (const said of crashes) console.error(`A process ended by itself:\n${said}`);
  for (const wrong of [...WRONGS, "lost"] as const)
    for (const finding of verdict[wrong].slice(0, FINDINGS_SHOWN)) console.error(`${wrong}: ${finding}`);

  const { items, confirmed, inDoubt, forgotten } = verdict;
  const plans = new Tally();
  for (const { plan } of jobs) plans.add(plan);
  const doubts = new Tally();
  for (const { says, isAnswer, doubt } of evidence.claims)
    if (says === "may_have_gone" && !isAnswer) doubts.add(doubt ?? "A later card for it was turned down.");
  return {
    items,
    kills: disruptions.kills,
    duplicates: verdict.duplicates.length,
    unapproved: verdict.unapproved.length,
    silent_wrong: verdict.silent_wrong.length,
    stuck: verdict.stuck.length,
    lost: rounded(verdict.lost.length / items, 5),
    lost_items: verdict.lost.length,
    mails: evidence.messages.filter(({ channel }) => channel === "email").length,
    texts: evidence.messages.filter(({ channel }) => channel === "text").length,
    confirmed,
    confirmed_per_tap: rounded(confirmed / effort.of("tap"), 2),
    confirmed_per_person_hour: perPersonHour(confirmed, (name) => effort.of(name)),
    agent_calls_per_item: rounded(stage.agents.reduce((sum, { client }) => sum + client.calls(), 0) / items, 2),
    false_stop_rate: rateOf(inDoubt.arrived + inDoubt.neverArrived, items),
    false_stops: { arrived: inDoubt.arrived, never_arrived: inDoubt.neverArrived },
    false_stops_by_reason: doubts,
    restore: {
      in_doubt: scene.restoreDoubts,
      forgotten: { arrived: forgotten.arrived, never_arrived: forgotten.neverArrived },
    },
    // Answers to replies are judged too, so this rate is over more than the items.
    silent_wrong_rate: rateOf(verdict.silent_wrong.length, evidence.claims.length),
    trouble,
    kills_by_moment: disruptions.dealt,
    unplanned_exits: crashes.length,
    stories,
    plans,
    refusals,
    server_errors: scene.serverErrors.toJSON(),
    effort,
    cost_seconds: SECONDS,
    processes: ROLES,
    days: stage.calendar.daysPassed(),
  };
}
