import { OperatorError } from "../../lib/operator-error";
import { readEnv } from "../../lib/settings/read-env";
import { readSettings } from "../../lib/settings/read-settings";

try {
  const settings = readSettings(readEnv());
  await (await import("./start")).start(settings);
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
}
process.exit();
