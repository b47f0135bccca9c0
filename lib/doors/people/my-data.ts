import { z } from "zod";
import { readEmail } from "../../core/address";
import { refuse } from "../../core/refusal";
import { erasePerson } from "../../features/my-data/erase-person";
import { exportPerson } from "../../features/my-data/export-person";
import { door } from "../door";
import { bodyOf, JSON_HEADERS } from "../envelope";
import { jsonStream } from "../json-stream";

export const myDataDoors = [
  door({
    name: "export_my_data",
    who: "person",
    method: "GET",
    path: "/api/person/export",
    summary: "All of the person's data, as one JSON file.",
    run: async (bench, { caller }) =>
      new Response(jsonStream(bodyOf(await exportPerson(bench, caller))), {
        headers: { ...JSON_HEADERS, "content-disposition": 'attachment; filename="my-bench-data.json"' },
      }),
  }),
  door({
    name: "erase_my_data",
    who: "person",
    method: "POST",
    path: "/api/person/erase",
    summary: "Ends the person's deals and erases their data, for good. They confirm it with their own address.",
    body: z.object({ email: z.string() }),
    async write(tx, { caller, body }) {
      if (readEmail(body.email) !== caller.email) {
        return refuse("invalid_body", "Type the address that you sign in with.", { path: "email" });
      }
      await erasePerson(tx, caller);
      return {};
    },
  }),
];
