import { z } from "zod";
import { LIMITS } from "../../core/limits";
import { isRefusal } from "../../core/refusal";
import { pack } from "../../features/deals/page/pack";
import { pageOf } from "../../features/deals/page/page-of";
import { readDealView } from "../../features/deals/read-deal-view";
import { readTable } from "../../features/deals/table/read-table";
import { tablePage } from "../../features/deals/table/table-page";
import { door } from "../door";

const MOST_LISTS = 1000;
const MOST_SEARCHES = 20;

const Places = z.array(z.string()).max(LIMITS.itemsInDeal).optional();

const Asks = z
  .record(
    z.string(),
    z.object({
      most: z.int().min(0).optional(),
      find: z.string().optional(),
      faces: Places,
      lines: Places,
      filter: z.tuple([z.string(), z.string()]).nullish(),
      open: z.string().optional(),
    }),
  )
  .refine((asks) => Object.keys(asks).length <= MOST_LISTS, `The most is ${MOST_LISTS} lists.`)
  .refine(
    (asks) => Object.values(asks).filter(({ find }) => find).length <= MOST_SEARCHES,
    `The most is ${MOST_SEARCHES} searches.`,
  );

/** These reads are POSTs because what a page has would not fit in a URL. */
const PageRead = z.object({ asks: Asks.default({}), have: z.array(z.string()).default([]) });

export const pageDoors = [
  door({
    name: "read_deal_page",
    who: "person",
    method: "POST",
    path: "/api/person/deals/{deal_id}/page",
    summary: "As much of the deal card as a page shows, without the parts that it has. It changes nothing.",
    body: PageRead,
    async run(bench, { caller, params, body }) {
      const view = await readDealView(bench, caller.id, params.deal_id);
      return isRefusal(view) ? view : pack(pageOf(view, body.asks), body.have);
    },
  }),
  door({
    name: "read_table_page",
    who: "person",
    method: "POST",
    path: "/api/person/deals/{deal_id}/table/page",
    summary: "As much of the table as a page shows, without the parts that it has. It changes nothing.",
    body: PageRead,
    async run(bench, { caller, params, body }) {
      const table = await readTable(bench, { dealId: params.deal_id, personId: caller.id });
      return isRefusal(table) ? table : pack(tablePage(table, body.asks), body.have);
    },
  }),
];
