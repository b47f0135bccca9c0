import { DAY, HOUR } from "../../../lib/core/walk/time";
import type { Client } from "../client";
import type { Scene } from "../scene";

/** The shortest is just past the 10 minutes after which an attempt is in doubt. */
const JUMP_HOURS = [0.2, 1, 5, 9, 14, 20, 24, 31];
/**
 * To the bench a jump is an outage, and after one a schedule waits for daytime. With nothing but outages it could wait
 * for ever, so this share of jumps lands on a time that a card has promised.
 */
const PUNCTUAL = 0.6;

const offsetIn = (timeZone: string, at: number): string | undefined =>
  new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" })
    .formatToParts(at)
    .find(({ type }) => type === "timeZoneName")?.value;

/** Moves the bench's test clock. It begins in March, shortly before America and then Europe change their clocks. */
export async function startCalendar(scene: Scene, operator: Client, zonesInUse: () => string[]) {
  const { dice, trouble } = scene;
  const moveTo = (at: number) => operator.deliver("/api/ops/clock", { now: new Date(at).toISOString() });
  const start = Date.UTC(new Date().getUTCFullYear() + 1, 2, 7, 9);
  scene.clockAhead = start - Date.now();
  await moveTo(start);

  return {
    daysPassed: () => Math.round((Date.now() + scene.clockAhead - start) / DAY),
    /** `promised` has the times at which the cards say that something will happen, the oldest deal's first. */
    async jump(round: number, promised: number[]): Promise<void> {
      const from = Date.now() + scene.clockAhead;
      const appointment = dice.chance(`punctual ${round}`, PUNCTUAL)
        ? promised.find((at) => at > from && at < from + 2 * DAY)
        : undefined;
      const to = appointment ?? from + (dice.oneOf(`jump ${round}`, JUMP_HOURS) ?? 0) * HOUR;
      scene.clockAhead += to - from;
      await moveTo(to);
      trouble.add("clock_jump");
      trouble.add("daylight_saving", zonesInUse().filter((zone) => offsetIn(zone, from) !== offsetIn(zone, to)).length);
    },
  };
}
