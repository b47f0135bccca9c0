import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { serveAuth } from "../../lib/doors/people/serve-auth";
import { isOutage } from "../../lib/platform/errors/is-outage";
import { startPausableProxy } from "../stand-ins/pausable-proxy";
import { eventually, startBench, type TestBench } from "../support/bench";
import { freshDatabase, POSTGRES_URL } from "../support/database";

const health = (t) => t.anyone.send("GET", "/api/health");
const postWant = (person) => person.send("POST", "/wants", { want: "One more job" });
const untilHealthy = (t) => eventually(async () => expect((await health(t)).status).toBe(200));

async function expectTurnedAway(calls) {
  for (const { status, headers } of await Promise.all(calls))
    expect([status, headers.get("retry-after")]).toEqual([503, "5"]);
}

describe.skipIf(!POSTGRES_URL)("on Postgres", () => {
  let proxy: Awaited<ReturnType<typeof startPausableProxy>>;
  let t: TestBench;
  beforeAll(async () => {
    const database = await freshDatabase();
    proxy = await startPausableProxy(database.env.DATABASE_URL);
    t = await startBench({ DATABASE_URL: proxy.url, LOG_LEVEL: "silent" });
    return () => t.stop().then(proxy.stop).then(database.drop);
  });

  test("while it is paused every call is told to come back, and changes nothing", async () => {
    const [person, agent] = [await t.person(), await t.agent()];
    const session = new Request(`${t.url}/api/auth/session`, { headers: { cookie: person.cookie } });
    proxy.pause();
    const posts = Array.from({ length: 40 }, () => postWant(person));
    await expectTurnedAway([health(t), ...posts, agent.send("GET", "/events"), serveAuth(t.bench, session)]);
    await expectTurnedAway([health(t), postWant(person)]);

    proxy.resume();
    await untilHealthy(t);
    expect((await postWant(person)).status).toBe(200);
    expect((await person.get("/wants")).wants).toHaveLength(1);
  });

  test("a commit that was on its way frees its caller, and still sets off its sends when it lands", async () => {
    const effect = vi.fn();
    proxy.pauseAt("the last words");
    const committed = t.bench.transact(async (tx) => {
      tx.beforeCommit(tx.query("select 'the last words'"));
      tx.afterCommit(effect);
    });
    expect(await committed.catch(isOutage)).toBe(true);
    expect(effect).not.toHaveBeenCalled();

    proxy.resume();
    await eventually(() => expect(effect).toHaveBeenCalledOnce());
    await untilHealthy(t);
  });

  test("a pool that is full of slow queries is no outage", async () => {
    const person = await t.person();
    const slow = Promise.all(Array.from({ length: 16 }, () => t.bench.query("select pg_sleep(6)")));
    const replies = await Promise.all([health(t), postWant(person)]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
    expect(await slow).toHaveLength(16);
  });
});

test("while the embedded database's disk is full every call is told to come back, and nothing is lost", async () => {
  const t = await startBench({ DATABASE_URL: "", LOG_LEVEL: "silent" });
  onTestFinished(t.stop);
  const person = await t.person();
  await postWant(person);

  const full = { ...fs.statfsSync(t.env.BENCH_DATA_DIR), bavail: 10 };
  const statfs = vi.spyOn(fs, "statfsSync").mockReturnValue(full);
  syncBuiltinESMExports();
  try {
    await expectTurnedAway([health(t), postWant(person), person.send("GET", "/wants")]);
  } finally {
    statfs.mockRestore();
    syncBuiltinESMExports();
  }

  await untilHealthy(t);
  expect((await postWant(person)).status).toBe(200);
  expect((await person.get("/wants")).wants).toHaveLength(2);
});
