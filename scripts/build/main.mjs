// What package.json's scripts call: `install`, `build` or `prepare`. Each does nothing if its work is already done.
import { ensureBuilt, ensureInstalled } from "./ensure.mjs";

const [step] = process.argv.slice(2);

// npm runs `prepare` to make a package, from here or from a git URL, but also after a plain install in the checkout.
const isPlainInstall = /^(ci|install)/.test(process.env.npm_command ?? "") && process.env.INIT_CWD === process.cwd();

if (step === "install") await ensureInstalled();
else if (step === "build" || !isPlainInstall) await ensureBuilt();
