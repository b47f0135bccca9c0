import { serveDoors } from "./serve-doors";

const running = await serveDoors(process.env);

process.on("message", async (email: string) => process.send?.({ email, ...(await running.signIn(email)) }));
process.once("SIGTERM", () => running.stop().then(() => process.exit(0)));
process.once("disconnect", () => process.exit(1));
process.send?.("ready");
