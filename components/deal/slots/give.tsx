"use client";
import { PenLine } from "lucide-react";
import { type FormEvent, useState } from "react";
import { SendStatus, ThumbBar, useDraft, useSend } from "@/components/ui";
import type { Ask } from "@/lib/core/walk/planned-step";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "../deal-context";
import { GoButton } from "../go-button";
import { TurnCard } from "../turn-card";
import { AskControl, answerTo, labelOf } from "./ask-control";
import { Upload, type Uploaded } from "./upload";

const pathOf = ({ name }: { name: string }): string => `values.${name}`;

export function Give({ step }: { step: PageStep }) {
  const { handle } = useOnDeal().view.deal.agent;
  const [typed, setTyped, dropTyped] = useDraft<Record<string, string>>(`${step.id} answers`, {});
  const [files, setFiles, dropFiles] = useDraft<Record<string, Uploaded[]>>(`${step.id} files`, {});
  const [uploading, setUploading] = useState(0);
  const tap = useSend();
  const lacksFile = step.asks.some(({ kind, name, optional }) => kind === "file" && !optional && !files[name]?.length);
  const beside = step.asks.filter(({ kind }) => kind === "text" || kind === "number" || kind === "link");

  function answerOf(ask: Ask) {
    if (ask.kind !== "file") return answerTo(ask, typed[ask.name] ?? "");
    const ids = (files[ask.name] ?? []).map(({ id }) => id);
    return ask.many ? ids : ids[0];
  }

  async function submit(event: FormEvent) {
    event.preventDefault();
    const values = Object.fromEntries(step.asks.map((ask) => [ask.name, answerOf(ask)]));
    if (!(await tap.send(`/steps/${step.id}/answer`, { values }))) return;
    dropTyped();
    dropFiles();
  }

  return (
    <TurnCard icon={PenLine} title={`${handle} needs this from you`} about="Never give an agent a password or a key">
      <form onSubmit={submit} className="flex flex-col gap-4">
        {step.asks.map((ask) =>
          ask.kind === "file" ? (
            <Upload
              key={ask.name}
              label={labelOf(ask)}
              many={ask.many}
              files={files[ask.name]}
              onChange={(change) => setFiles((all) => ({ ...all, [ask.name]: change(all[ask.name] ?? []) }))}
              onBusy={(busy) => setUploading((count) => count + (busy ? 1 : -1))}
            />
          ) : (
            <AskControl
              key={ask.name}
              ask={ask}
              name={pathOf(ask)}
              value={typed[ask.name] ?? ""}
              error={tap.faultAt(pathOf(ask))}
              onChange={(value) => setTyped((all) => ({ ...all, [ask.name]: value }))}
            />
          ),
        )}
        <ThumbBar>
          <SendStatus of={tap} fields={beside.map(pathOf)} />
          <GoButton type="submit" busy={tap.busy} disabled={lacksFile || uploading > 0}>
            Done
          </GoButton>
        </ThumbBar>
      </form>
    </TurnCard>
  );
}
