"use client";
import { useRouter } from "next/navigation";
import { useContext, useEffect, useRef, useState, useTransition } from "react";
import { type Refused, type SendOptions, send } from "./send";
import { CopySource } from "./use-live-copy";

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
  /** What the refusal says about one field of the body. Give that field its path as its `name`. */
  faultAt(path: string): string | null;
}

/** What still holds once a field has changed: only the faults of other fields on the page. */
function afterChange(refusal: Refused | null, changed: string): Refused | null {
  const problems = refusal?.problems.filter(({ path }) => path !== changed && document.getElementsByName(path).length);
  return refusal && problems?.[0] ? { ...refusal, message: problems[0].say, problems } : null;
}

/** One control's tap: a second one is ignored while the first is on its way. Its refusal goes when the person types. */
export function useSend(): Tap {
  const router = useRouter();
  const reread = useContext(CopySource)?.reread;
  const [refreshing, startRefresh] = useTransition();
  const [state, setState] = useState<"idle" | "sending" | "retrying">("idle");
  const [refusal, setRefusal] = useState<Refused | null>(null);
  const onItsWay = useRef(false);

  useEffect(() => {
    if (!refusal) return;
    const changed = ({ target }: Event) => setRefusal(afterChange(refusal, (target as HTMLInputElement).name));
    addEventListener("input", changed);
    return () => removeEventListener("input", changed);
  }, [refusal]);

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
