"use client";
import { createContext, useContext, useEffect, useState } from "react";
import { type Packed, unpack } from "@/lib/features/deals/page/parts";
import type { Asked } from "@/lib/features/deals/page/slice";
import { useLive } from "./live";
import { paced } from "./paced";
import { send } from "./send";

export interface Source {
  /** What each list on the page shows, by its name. Every read sends them all. */
  asks: Map<string, Asked>;
  reread(): Promise<void>;
}

/** A page that keeps its own copy of what it shows provides the way to read it again. */
export const CopySource = createContext<Source | null>(null);

/**
 * What a door gives in parts, kept up to date. It is read as JSON, not by refreshing the route: with no connection a
 * refresh replaces the page with the browser's error, and this leaves it as it was.
 */
export function useLiveCopy<View>(path: string, first: Packed): { view: View; source: Source } {
  const [copy, setCopy] = useState(() => unpack<View>(first));
  const [{ source, signals }] = useState(() => {
    const asks = new Map<string, Asked>();
    let { parts } = copy;
    let running = Promise.resolve();
    let queued: Promise<void> | null = null;

    async function read() {
      queued = null;
      const sent = await send<Packed>(path, { asks: Object.fromEntries(asks), have: Object.keys(parts) });
      if (!sent.ok) return;
      const fresh = unpack<View>(sent, parts);
      parts = fresh.parts;
      setCopy(fresh);
    }

    // One read at a time, so that none overtakes another. All who ask meanwhile share the next.
    function reread() {
      queued ??= running.then(read);
      running = queued;
      return queued;
    }

    return { source: { asks, reread }, signals: paced(reread) };
  });

  useLive(signals.signal);
  useEffect(() => signals.stop, [signals]);
  return { view: copy.value, source };
}

/** Has every read bring what a list shows, and reads at once unless the page has it. */
export function useAsk(name: string, asked: Asked, isAnswered: boolean): void {
  const source = useContext(CopySource);
  const json = JSON.stringify(asked);

  useEffect(() => {
    source?.asks.set(name, JSON.parse(json));
    if (!isAnswered) source?.reread();
    return () => void source?.asks.delete(name);
  }, [source, name, json, isAnswered]);
}
