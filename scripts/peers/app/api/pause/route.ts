import { currentPeer, type Workflow } from "../../../engine";

export async function POST(request: Request): Promise<Response> {
  const { workflows } = (await request.json()) as { workflows: Workflow[] };
  await Promise.all(workflows.map((workflow) => currentPeer().engine.pause(workflow)));
  return Response.json({ ok: true });
}
