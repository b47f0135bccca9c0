"use client";
import { ChevronRight } from "lucide-react";
import { Pill, Rows } from "@/components/ui";
import { textOf } from "@/lib/features/deals/table/filters";
import type { Column, TableRow } from "@/lib/features/deals/table/table-view";
import { TONES } from "../standing";

interface RowsProps {
  columns: Column[];
  rows: readonly TableRow[];
  onOpen(item: string): void;
}

function Stands({ row, column: { name } }: { row: TableRow; column: Column }) {
  const tone = row.tones[name];
  return tone && <Pill tone={TONES[tone]}>{textOf(row.cells[name])}</Pill>;
}

/** The name is the button, and it covers its row. */
function Opener({ row, onOpen }: { row: TableRow } & Pick<RowsProps, "onOpen">) {
  return (
    <button
      type="button"
      aria-haspopup="dialog"
      onClick={() => onOpen(row.item)}
      className="min-h-6 min-w-6 text-left font-semibold after:absolute after:inset-0"
    >
      <bdi>{textOf(row.cells.name)}</bdi>
    </button>
  );
}

function Listed({ row, columns, onOpen }: { row: TableRow } & Omit<RowsProps, "rows">) {
  const filled = (kind: Column["kind"]) =>
    columns.filter((column) => column.kind === kind && textOf(row.cells[column.name]));
  const said = ({ name }: Column) => textOf(row.cells[name]);
  const labelled = (kind: Column["kind"]) =>
    filled(kind)
      .map((column) => `${column.label.replace(/(?<![?:])$/, ":")} ${said(column)}`)
      .join(" · ");
  const [reply] = filled("reply");
  return (
    <li className="relative flex items-center gap-2">
      <div className="flex min-w-0 flex-1 flex-col items-start gap-1 text-sm">
        <span className="text-base">
          <Opener row={row} onOpen={onOpen} />
        </span>
        <p className="line-clamp-2 text-soft empty:hidden">{labelled("field")}</p>
        <p className="line-clamp-2 font-medium empty:hidden">{labelled("value")}</p>
        {reply && (
          <p dir="auto" className="line-clamp-1 text-soft">
            “{said(reply)}”
          </p>
        )}
        <div className="flex flex-wrap gap-1">
          {filled("step").map((column) => (
            <span key={column.name} className="flex max-w-full">
              <span className="sr-only">{column.label}: </span>
              <Stands row={row} column={column} />
            </span>
          ))}
        </div>
      </div>
      <ChevronRight className="size-4 shrink-0 text-soft" />
    </li>
  );
}

/** On a phone. */
export function RowList({ rows, ...rest }: RowsProps) {
  return (
    <Rows aria-label="Rows" className="md:hidden">
      {rows.map((row) => (
        <Listed key={row.item} row={row} {...rest} />
      ))}
    </Rows>
  );
}

const alignOf = ({ ask }: Column): string => (ask?.kind === "number" ? "text-right tabular-nums" : "text-left");

/** On a screen with room for columns. */
export function RowGrid({ columns, rows, onOpen }: RowsProps) {
  return (
    <div className="relative max-h-[80dvh] overflow-auto rounded-card border bg-card shadow-card max-md:hidden">
      <table className="w-full text-sm wrap-normal">
        <thead className="sticky top-0 z-10 bg-sunk">
          <tr>
            {columns.map((column) => (
              <th key={column.name} scope="col" className={`px-3 py-2.5 font-semibold ${alignOf(column)}`}>
                {column.label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y">
          {rows.map((row) => (
            // Safari ignores `position: relative` on a row. A transform holds its button inside it.
            <tr key={row.item} className="[transform:translate(0)] *:px-3 *:py-2 hover:bg-paper">
              {columns.map((column) =>
                column.kind === "name" ? (
                  <th key={column.name} scope="row" className="min-w-36 text-left">
                    <Opener row={row} onOpen={onOpen} />
                  </th>
                ) : (
                  <td key={column.name} className={alignOf(column)}>
                    {column.kind === "step" ? (
                      <span className="flex w-max">
                        <Stands row={row} column={column} />
                      </span>
                    ) : (
                      <bdi className="inline-block max-w-sm truncate align-middle">
                        {textOf(row.cells[column.name])}
                      </bdi>
                    )}
                  </td>
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
