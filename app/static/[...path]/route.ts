import { currentBench } from "@/lib/bench/current";
import { serve } from "@/lib/doors/serve";

export const dynamic = "force-dynamic";

export const GET = (request: Request) => serve(currentBench(), request);
