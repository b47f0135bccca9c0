import { parseArgs } from "node:util";
import { version } from "../../package.json";
import { COMMANDS } from "./commands";
import { explain } from "./explain";
import { HELP } from "./help";

function show(text: string): number {
  console.log(text);
  return 0;
}

function misused(say: string): number {
  console.error(`${say} See \`the-bench --help\`.`);
  return 2;
}

async function main(): Promise<number> {
  const { values: flags, positionals } = parseArgs({
    strict: false,
    options: { help: { type: "boolean", short: "h" }, version: { type: "boolean", short: "v" } },
  });
  const [name = "start", ...files] = positionals;
  if (flags.help || name === "help") return show(HELP);
  if (flags.version) return show(version);

  const command = Object.hasOwn(COMMANDS, name) && COMMANDS[name];
  if (!command) return misused(`There is no command "${name}".`);
  for (const [flag, value] of Object.entries(flags)) {
    if (!Object.hasOwn(command.flags ?? {}, flag)) return misused(`${name} has no option --${flag}.`);
    if (value !== true) return misused(`--${flag} takes no value.`);
  }
  if (files.length > (command.takes ? 1 : 0))
    return misused(`${name} takes ${command.takes ? "one file" : "no argument"}.`);
  if (command.takes === "FILE" && !files[0]) return misused(`${name} needs a file.`);
  return command.run(files[0] ?? "", flags);
}

const code = await main().catch((error) => {
  console.error(explain(error) ?? error);
  return 1;
});
// Providers' SDKs keep idle connections open, which would keep the process alive.
process.exit(code);
