import { found } from "@/app/found";
import { requirePerson } from "@/app/session";
import { TableScreen } from "@/components/deal/table/table-screen";
import { pack } from "@/lib/features/deals/page/pack";
import { readTable } from "@/lib/features/deals/table/read-table";
import { tablePage } from "@/lib/features/deals/table/table-page";
import { currentBench } from "@/lib/platform/current";

export const metadata = { title: "Your table" };

export default async function TablePage({ params }: { params: Promise<{ id: string }> }) {
  const { id } = await params;
  const person = await requirePerson(`/deals/${id}/table`);
  const table = await found(id, (dealId) => readTable(currentBench(), { dealId, personId: person.id }));
  return <TableScreen key={id} dealId={id} first={pack(tablePage(table, {}))} />;
}
