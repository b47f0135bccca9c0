"use client";
import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent } from "react";

const REOPEN_MS = 5000;

/**
 * Calls `onChange` when anything of the person's changes, and on each connection, for what was missed without one.
 * A hidden tab lets go of its stream: a browser has only six connections to a host.
 */
export function useLive(onChange: () => void, url = "/api/person/live"): void {
  const changed = useEffectEvent(onChange);

  useEffect(() => {
    let stream: EventSource | undefined;
    let reopening: ReturnType<typeof setTimeout> | undefined;

    function close() {
      clearTimeout(reopening);
      stream?.close();
    }

    function open() {
      close();
      if (document.hidden) return;
      stream = new EventSource(url);
      stream.onopen = () => changed();
      stream.onmessage = () => changed();
      // The browser reconnects by itself after a drop, but not after an error page from a proxy.
      stream.onerror = () => {
        if (stream?.readyState === EventSource.CLOSED) reopening = setTimeout(open, REOPEN_MS);
      };
    }

    open();
    document.addEventListener("visibilitychange", open);
    addEventListener("online", open);
    return () => {
      close();
      document.removeEventListener("visibilitychange", open);
      removeEventListener("online", open);
    };
  }, [url]);
}

/** Keeps a server-rendered page up to date in place. */
export function Live({ url }: { url?: string }): null {
  useLive(useRouter().refresh, url);
  return null;
}
