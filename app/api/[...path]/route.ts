import { throughDoors } from "@/lib/doors/current";

export const dynamic = "force-dynamic";

const handle = (request: Request) => throughDoors(request);

// Every method goes to the table, so that a wrong one is refused in the same envelope as all else.
export { handle as DELETE, handle as GET, handle as OPTIONS, handle as PATCH, handle as POST, handle as PUT };
