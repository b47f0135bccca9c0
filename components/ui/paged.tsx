"use client";
import { type ReactNode, useState } from "react";
import { matching } from "@/lib/features/deals/page/slice";
import { Button } from "./button";
import { Field } from "./field";
import { counted } from "./wording";

const MORE = 50;
const SEARCH_FROM = 20;

export interface Paging {
  most: number;
  /** How many rows a tap adds. */
  step: number;
  query: string;
  showMore(): void;
  setQuery(query: string): void;
}

export function usePaging(first: number, step = MORE): Paging {
  const [more, setMore] = useState(0);
  const [query, setQuery] = useState("");
  return { most: first + more, step, query, showMore: () => setMore(more + step), setQuery };
}

interface PagerProps {
  paging: Paging;
  /** How many rows there are to search. A long list that has it gets a search box. */
  total?: number;
  found: number;
  /** The rows are from before the last tap or key. */
  isBehind?: boolean;
  children: ReactNode;
}

/** A list's search box and its button for more, wherever its rows come from. */
export function Pager({ paging, total, found, isBehind = false, children }: PagerProps) {
  const { most, step, query } = paging;
  const hidden = found - most;
  return (
    <>
      {total !== undefined && (total > SEARCH_FROM || query !== "") && (
        <Field
          type="search"
          label="Find in this list"
          hideLabel
          placeholder={`Find among ${counted(total, "item")}`}
          value={query}
          onChange={(event) => paging.setQuery(event.target.value)}
          hint={query.trim() && <span role="status">{isBehind ? "Looking…" : counted(found, "match", "matches")}</span>}
        />
      )}
      {found > 0 && children}
      {hidden > 0 && (
        <Button small wide busy={isBehind} onClick={paging.showMore}>
          {hidden > step ? `Show ${step} more of ${hidden.toLocaleString("en")}` : `Show the last ${hidden}`}
        </Button>
      )}
    </>
  );
}

interface PagedProps<T> {
  items: readonly T[];
  /** How many show at first. */
  first: number;
  /** What a search looks in. */
  textOf?(item: T): string;
  children(shown: readonly T[]): ReactNode;
}

/** Keeps a list of a thousand quick to draw and possible to get past. */
export function Paged<T>({ items, first, textOf, children }: PagedProps<T>) {
  const paging = usePaging(first);
  const found = textOf ? matching(items, paging.query, textOf) : items;
  return (
    <Pager paging={paging} total={textOf && items.length} found={found.length}>
      {found.length > 0 && children(found.slice(0, paging.most))}
    </Pager>
  );
}
