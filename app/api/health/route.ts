import { currentBench } from "@/lib/bench/current";
import { checkHealth } from "@/lib/ops/check-health";

export const dynamic = "force-dynamic";

export const GET = () => checkHealth(currentBench());
