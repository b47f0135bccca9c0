import { currentPeer } from "../../../engine";

export async function POST(request: Request): Promise<Response> {
  const { ids } = (await request.json()) as { ids: string[] };
  await Promise.all(ids.map((id) => currentPeer().engine.approve(id)));
  return Response.json({ ok: true });
}
