"use client";
import { useRouter } from "next/navigation";
import { createContext, useContext, useRef, useState, useTransition } from "react";
import { type Refused, type SendOptions, send } from "./send";

/** A page that keeps its own copy of what it shows provides the way to read it again. */
export const Reread = createContext<(() => Promise<void>) | null>(null);

export interface Tap {
  /** Resolves to the reply, or to null with `refusal` set. The page is then read again, unless `refresh` is false. */
  send<Reply = object>(
    path: string,
    body?: unknown,
    options?: SendOptions & { refresh?: false },
  ): Promise<Reply | null>;
  busy: boolean;
  retrying: boolean;
  refusal: Refused | null;
  /** What the refusal says about one field of the body. */
  faultAt(path: string): string | null;
}

/** One control's tap: a second one is ignored while the first is on its way. */
export function useSend(): Tap {
  const router = useRouter();
  const reread = useContext(Reread);
  const [refreshing, startRefresh] = useTransition();
  const [state, setState] = useState<"idle" | "sending" | "retrying">("idle");
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const onItsWay = useRef(false);

  return {
    async send<Reply>(path: string, body?: unknown, options?: SendOptions & { refresh?: false }) {
      if (onItsWay.current) return null;
      onItsWay.current = true;
      setRefusal(null);
      setState("sending");
      const answer = await send<Reply>(path, body, { ...options, onRetry: () => setState("retrying") });
      if (answer.ok && options?.refresh !== false) {
        if (reread) await reread();
        else startRefresh(() => router.refresh());
      }
      onItsWay.current = false;
      setState("idle");
      if (answer.ok) return answer;
      setRefusal(answer);
      return null;
    },
    busy: state !== "idle" || refreshing,
    retrying: state === "retrying",
    refusal,
    faultAt: (path) => refusal?.problems.find((fault) => fault.path === path)?.say ?? null,
  };
}
