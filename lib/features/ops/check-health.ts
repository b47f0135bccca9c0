import type { Bench } from "../../platform/bench";

async function troubleOf(bench: Bench): Promise<string | null> {
  if (bench.stopping.aborted) return "The bench is stopping.";
  return (await bench.databaseAnswers()) ? null : "The database does not answer, or its disk is full.";
}

/** 200 while this process can do its work, and 503 to tell a load balancer to look elsewhere. */
export async function checkHealth(bench: Bench): Promise<Response> {
  const message = await troubleOf(bench);
  const headers = { "cache-control": "no-store" };
  return message
    ? Response.json(
        { ok: false, code: "unavailable", error: "unavailable", message, next_fix: null },
        { status: 503, headers: { ...headers, "retry-after": "5" } },
      )
    : Response.json({ ok: true, role: bench.settings.role }, { headers });
}
