import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { expect, onTestFinished, test } from "vitest";
import { signedDeal } from "../support/deal";
import { eventually } from "../support/eventually";
import { setStage } from "../support/stage";

const ROOT = join(import.meta.dirname, "..", "..");

// A user's shell has nothing of the npm script and the test runner that this runs under.
const SHELL = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_|VITEST|NODE_ENV|INIT_CWD)/.test(name)),
);

const run = (command, args, cwd) => promisify(execFile)(command, args, { cwd, env: SHELL, maxBuffer: 2 ** 26 });

async function tarball(folder) {
  const { stdout } = await run("npm", ["pack", "--silent", "--pack-destination", folder], ROOT);
  return join(folder, stdout.trim());
}

const gitUrl = async () => `git+${pathToFileURL(ROOT)}`;

const cookiesOf = (reply) => reply.headers.getSetCookie().map((cookie) => cookie.split(";")[0]);

async function signInByMail(t, email) {
  const csrf = await t.anyone.send("GET", "/api/auth/csrf");
  const form = new URLSearchParams({ email, csrfToken: csrf.body.csrfToken });
  await t.anyone.send("POST", "/api/auth/signin/email", form, { cookie: cookiesOf(csrf).join("; ") });
  const [token] = await eventually(() => t.smtp.to(email)[0].subject.match(/\d{8}/));
  const entered = await t.anyone.send("GET", `/api/auth/callback/email?${new URLSearchParams({ email, token })}`);
  return { personId: "", cookie: cookiesOf(entered).find((cookie) => cookie.includes("session")) };
}

async function expectWholePage(t, path, cookie) {
  const page = await t.anyone.send("GET", t.url + path, undefined, { cookie });
  expect(page.status, path).toBe(200);
  const [, nonce] = page.headers.get("content-security-policy").match(/script-src 'nonce-([^']+)'/);
  for (const script of page.text.match(/<script[^>]*>/g)) expect(script).toContain(`nonce="${nonce}"`);
  for (const asset of new Set(page.text.match(/(?<=(src|href)=")\/_next\/static\/[^"]+/g))) {
    expect((await t.anyone.send("GET", t.url + asset)).status, asset).toBe(200);
  }
}

test.each([
  ["the tarball", tarball],
  ["a git URL", gitUrl],
])("installed in an empty folder from %s, it walks a deal", async (_name, source) => {
  const folder = await mkdtemp(join(tmpdir(), "bench-package-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, "package.json"), "{}");
  await run("npm", ["install", "--prefer-offline", "--no-audit", await source(folder)], folder);

  const t = await setStage({ DATABASE_URL: "", BENCH_DATA_DIR: ".data" }, (email) => signInByMail(t, email));
  onTestFinished(() => Promise.all([t.smtp.stop(), t.drop()]));
  await writeFile(
    join(folder, ".env"),
    Object.entries(t.env).map(([name, value]) => `${name}=${value}\n`),
  );
  const command = join(folder, "node_modules", ".bin", "the-bench");
  const bench = spawn(command, { cwd: folder, env: { PATH: process.env.PATH }, stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => bench.kill("SIGKILL"));
  const said = [];
  bench.stdout.on("data", (chunk) => said.push(chunk));
  await eventually(() => expect(said.join("")).toContain(`The Bench is at ${t.url}`), 400_000);

  const deal = await signedDeal(t, [{ verb: "emails", do_line: "Invite each friend" }]);
  await deal.pickPeople("Ana", { name: "Ben", fault: "bounce" }, "Cy");
  await deal.sendAll();
  await deal.untilStatuses(3, ["done", "set_aside", "done"]);
  await deal.skip("Ben");
  await deal.untilLine(3, "2 sent, 1 skipped");
  await deal.finish();
  expect((await deal.view()).deal.resolution).toBe("delivered");
  expect(["Ana", "Ben", "Cy"].map((name) => deal.mailsTo(name).length)).toEqual([1, 0, 1]);
  for (const path of ["/", `/deals/${deal.id}`, "/board"]) await expectWholePage(t, path, deal.person.cookie);
  expect((await run(command, ["backup"], folder)).stdout).toMatch(/^Wrote \d+ rows/);

  bench.kill("SIGTERM");
  expect(await once(bench, "exit")).toEqual([0, null]);
});
