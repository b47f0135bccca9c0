import { currentPeer } from "../../../engine";

export async function GET(): Promise<Response> {
  return Response.json(await currentPeer().threeSelects());
}
