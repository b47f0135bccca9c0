import { currentBench } from "@/lib/bench/current";
import { serveAuth } from "@/lib/doors/people/serve-auth";

const handle = (request: Request) => serveAuth(currentBench(), request);

export { handle as GET, handle as POST };
