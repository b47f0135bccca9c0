import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Caller, callerOf } from "../rig/caller";
import { register, signIn } from "../rig/cast";
import { startMailServer } from "../rig/mail-server";
import { freePort } from "../rig/ports";
import type { Postgres } from "../rig/postgres";
import { startProduct } from "../rig/servers";
import { Agent } from "./cast/agent";
import { Diary } from "./cast/diary";
import { Operator } from "./cast/operator";
import { Person } from "./cast/person";
import { clientOf } from "./client";
import type { Scene } from "./scene";
import type { Disruptions } from "./trouble/disruptions";
import { Supervised } from "./trouble/supervised";
import { startCalendar } from "./world/calendar";
import { Friends } from "./world/friends";
import { MessageLog } from "./world/message-log";
import { startPhoneNetwork } from "./world/phone-network";
import { PEOPLE_DOMAIN, PostOffice } from "./world/post-office";
import { SlowHost } from "./world/slow-host";

export const ROLES = ["all", "web", "worker", "worker"];
const AGENTS = 4;
const DAILY_CAP = 40;

export interface Setting {
  postgres: Postgres;
  /** An empty folder. */
  folder: string;
  /** Where the built server is. */
  root: string;
  people: number;
}

export type Stage = Awaited<ReturnType<typeof setStage>>;

/** Starts the mail server, Twilio and the bench's processes, and signs everybody in. */
export async function setStage(scene: Scene, disruptions: Disruptions, setting: Setting) {
  const [secret, port] = [randomUUID(), await freePort()];
  const url = `http://127.0.0.1:${port}`;
  const webs: Supervised[] = [];
  const client = (name: string, caller: Caller) => clientOf(scene, name, caller, webs);
  const ops = client("operator", callerOf(url, { authorization: `Bearer ${secret}` }));
  const friends = new Friends(scene, (raw) =>
    ops.deliver("/api/hooks/mail", raw, { "content-type": "message/rfc822" }),
  );
  const [log, host] = [new MessageLog(scene.tick), new SlowHost(scene)];
  const phoneNetwork = await startPhoneNetwork(scene, log, friends, disruptions, client("twilio", callerOf(url)));
  const postOffice = new PostOffice(scene, log, host, friends, disruptions);
  const mailServer = await startMailServer(postOffice);

  const env = {
    BENCH_URL: url,
    BENCH_DATA_DIR: join(setting.folder, "data"),
    DATABASE_URL: await setting.postgres.database("bench"),
    MAIL_FROM: "bench@bench.test",
    SEND_CAP_EMAIL: String(DAILY_CAP),
    SEND_CAP_TEXT: String(DAILY_CAP),
    BENCH_MAILBOX_DAILY_LIMIT: "off",
    BENCH_MAIL_HOOK_SECRET: secret,
    BENCH_OPERATOR_TOKEN: secret,
    BENCH_TEST_CLOCK: "1",
    // People link accounts on the soak's own mail server.
    BENCH_ALLOW_PRIVATE_HOSTS: "1",
  };
  mkdirSync(env.BENCH_DATA_DIR);
  // Signing in needs the bench's public address, so the first process has it. After that any port will do.
  let isSigningIn = true;
  for (const [index, role] of ROLES.entries()) {
    const name = `${role}-${index}`;
    const own = { BENCH_ROLE: role, SMTP_URL: mailServer.urlFor(name), TWILIO_API_URL: phoneNetwork.urlFor(name) };
    const supervised = new Supervised(name, () =>
      startProduct({ ...env, ...own }, isSigningIn && index === 0 ? port : undefined, setting.root),
    );
    disruptions.processes.push(supervised);
    if (role !== "worker") webs.push(supervised);
  }
  await disruptions.healed();

  const around = {
    scene,
    diary: new Diary(scene.tick),
    log,
    host,
    postOffice,
    phoneNetwork,
    smtpPort: mailServer.port,
  };
  async function arrive(number: number): Promise<Person> {
    const email = `person-${number}${PEOPLE_DOMAIN}`;
    const person = new Person(around, email, client(email, await signIn(url, postOffice.mailTo, email)));
    await person.travel("home");
    await person.linkTwilio();
    if (number % 4 === 0) await person.linkAccount();
    return person;
  }
  async function enrol(number: number): Promise<Agent> {
    const name = `agent ${number}`;
    return new Agent(scene, name, client(name, await register(url)), number > 0);
  }

  const people = await Promise.all(Array.from({ length: setting.people }, (_, number) => arrive(number)));
  const agents = await Promise.all(Array.from({ length: AGENTS }, (_, number) => enrol(number)));
  isSigningIn = false;
  const calendar = await startCalendar(scene, ops, () => people.map(({ zone }) => zone));
  const operator = new Operator(scene, around.diary, ops, { env, root: setting.root, disruptions });
  return { ...around, operator, people, agents, friends, calendar, mailServer };
}
