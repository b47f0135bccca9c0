import { DBOS } from "@dbos-inc/dbos-sdk";
import type { Engine, Letter } from "./engine";
import { sendLetter } from "./mail";

const WAIT_SECONDS = 14 * 24 * 3600;

const sendOnceApproved = DBOS.registerWorkflow(
  async (letters: Letter[]) => {
    if (!(await DBOS.recv<boolean>("approval", WAIT_SECONDS))) return;
    await Promise.allSettled(letters.map((letter) => DBOS.runStep(() => sendLetter(letter), { name: "send" })));
  },
  { name: "sendOnceApproved" },
);

export async function startDbos(systemDatabaseUrl: string): Promise<Engine> {
  // With one version, a restarted process recovers the workflows that the last one left.
  DBOS.setConfig({
    name: "peer",
    systemDatabaseUrl,
    applicationVersion: "1",
    logLevel: "error",
    systemDatabasePoolSize: 16,
  });
  await DBOS.launch();
  return {
    pause: async ({ id, letters }) => void (await DBOS.startWorkflow(sendOnceApproved, { workflowID: id })(letters)),
    approve: (id) => DBOS.send(id, true, "approval"),
  };
}
