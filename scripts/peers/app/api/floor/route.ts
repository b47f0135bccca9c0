import { threeSelects } from "../../../tables";

export const dynamic = "force-dynamic";

export const GET = async (): Promise<Response> => Response.json(await threeSelects());
