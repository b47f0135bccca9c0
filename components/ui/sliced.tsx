"use client";
import type { ReactNode } from "react";
import type { Slice } from "@/lib/features/deals/page/slice";
import { Pager, usePaging } from "./paged";
import { useAsk } from "./use-live-copy";

export const holds = ({ find, rows, found }: Slice<unknown>, query: string, most: number): boolean =>
  find === query && rows.length >= Math.min(most, found);

interface SlicedProps<T> {
  of: Slice<T>;
  /** How many rows a tap adds. */
  step?: number;
  children(shown: readonly T[]): ReactNode;
}

/** A list that stays on the bench, which is asked for more of it and to search it. */
export function Sliced<T>({ of: slice, step, children }: SlicedProps<T>) {
  const paging = usePaging(slice.first, step);
  const { most, query } = paging;
  const isAnswered = holds(slice, query, most);
  useAsk(slice.name, { most, find: query }, isAnswered);
  return (
    <Pager paging={paging} total={slice.total} found={slice.found} isBehind={!isAnswered}>
      {children(slice.rows)}
    </Pager>
  );
}
