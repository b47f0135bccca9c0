"use client";
import { ArrowLeft, Download, Table2 } from "lucide-react";
import { useState } from "react";
import { ButtonAnchor, ButtonLink, counted, EmptyState, Field, Page, Select, Sheet, useDraft } from "@/components/ui";
import { Pager, usePaging } from "@/components/ui/paged";
import { holds } from "@/components/ui/sliced";
import { CopySource, useAsk, useLiveCopy } from "@/components/ui/use-live-copy";
import { WantTitle } from "@/components/want/want-heading";
import type { Packed } from "@/lib/features/deals/page/parts";
import { type Filter, textOf } from "@/lib/features/deals/table/filters";
import type { TablePage } from "@/lib/features/deals/table/table-page";
import type { TableRow } from "@/lib/features/deals/table/table-view";
import { RowDetail } from "./row-detail";
import { RowGrid, RowList } from "./rows";

interface FilterBoxProps {
  facets: TablePage["facets"];
  filter: Filter | null;
  onChange(next: Filter | null): void;
}

function FilterBox({ facets, filter, onChange }: FilterBoxProps) {
  return (
    <Select
      label="Show"
      hideLabel
      value={JSON.stringify(filter)}
      onChange={({ target }) => onChange(JSON.parse(target.value))}
    >
      <option value="null">All rows</option>
      {facets.map(
        ({ name, label, counts }) =>
          counts.length > 0 && (
            <optgroup key={name} label={label}>
              {counts.map(([value, count]) => (
                <option key={value} value={JSON.stringify([name, value])}>
                  {value} ({count.toLocaleString("en")})
                </option>
              ))}
            </optgroup>
          ),
      )}
    </Select>
  );
}

export function TableScreen({ dealId, first }: { dealId: string; first: Packed }) {
  const { view, source } = useLiveCopy<TablePage>(`/deals/${dealId}/table/page`, first);
  return (
    <CopySource value={source}>
      <Screen dealId={dealId} table={view} />
    </CopySource>
  );
}

function Screen({ dealId, table }: { dealId: string; table: TablePage }) {
  const [query, setQuery] = useDraft(`${dealId} table search`, "");
  const [filter, setFilter] = useDraft<Filter | null>(`${dealId} table filter`, null);
  const [tapped, setTapped] = useState<TableRow | null>(null);
  const { name, rows, found, total } = table.rows;
  const paging = usePaging(table.rows.first);
  const isAnswered = holds(table.rows, query, paging.most) && String(table.filter) === String(filter);
  useAsk(name, { most: paging.most, find: query, filter, open: tapped?.item }, isAnswered);
  const opened = tapped && ([...rows, table.open].find((row) => row?.item === tapped.item) ?? tapped);
  const open = (key: string) => setTapped(rows.find(({ item }) => item === key) ?? null);
  const all = counted(total, "row");
  const facet = table.facets.find((one) => one.name === table.filter?.[0]);

  const exporter = total > 0 && (
    <ButtonAnchor small href={`/api/person/deals/${dealId}/table?format=csv`} download>
      <Download /> Export
    </ButtonAnchor>
  );
  const back = (
    <ButtonLink href={`/deals/${dealId}`} prefetch={false} small variant="quiet" className="-ml-3">
      <ArrowLeft /> Back to the deal
    </ButtonLink>
  );
  return (
    <Page wide title={<WantTitle text={table.title} />} lead={back} action={exporter}>
      {total === 0 ? (
        <EmptyState icon={Table2} title="No rows yet">
          Once this deal has a list, everybody on it has a row here.
        </EmptyState>
      ) : (
        <div className="-mt-4 flex flex-col gap-3">
          <p role="status" className="font-display text-2xl leading-tight font-semibold empty:hidden">
            {table.summary}
          </p>
          <div className="grid grid-cols-2 gap-2 md:max-w-xl">
            <Field
              type="search"
              label="Search the table"
              hideLabel
              placeholder="Search"
              value={query}
              onChange={({ target }) => setQuery(target.value)}
            />
            <FilterBox facets={table.facets} filter={filter} onChange={setFilter} />
          </div>
          <p role="status" className="text-sm text-soft">
            {found === total ? all : `${found.toLocaleString("en")} of ${all}`}
            {facet && ` · ${facet.label} · ${table.filter?.[1]}`}
          </p>
          <Pager paging={paging} found={found} isBehind={!isAnswered}>
            <RowList columns={table.columns} rows={rows} onOpen={open} />
            <RowGrid columns={table.columns} rows={rows} onOpen={open} />
          </Pager>
        </div>
      )}
      <Sheet title={textOf(opened?.cells.name)} open={opened !== null} onClose={() => setTapped(null)}>
        {opened && <RowDetail key={opened.item} dealId={dealId} columns={table.columns} row={opened} />}
      </Sheet>
    </Page>
  );
}
