"use client";
import { useEffect, useState } from "react";
import { Face } from "@/components/faces/face";
import { Files } from "@/components/faces/files";
import { Prose, WrittenBy } from "@/components/faces/linked";
import { Fact, Facts } from "@/components/faces/values";
import { LocalTime, Notice, Paged, Pill, send } from "@/components/ui";
import type { Sent } from "@/components/ui/send";
import { textOf } from "@/lib/features/deals/table/filters";
import type { Column, Conversation, Said, TableRow } from "@/lib/features/deals/table/table-view";
import { TONES, WhyAndNext } from "../standing";
import { CorrectValues } from "./correct-values";

/** It is read again with each new copy of its row, so it follows the table without a stream of its own. */
function useConversation(dealId: string, row: TableRow): Sent<Conversation> | null {
  const [read, setRead] = useState<Sent<Conversation> | null>(null);
  useEffect(() => {
    let isWanted = true;
    const path = `/deals/${dealId}/conversation?${new URLSearchParams({ item: row.item })}`;
    send<Conversation>(path, undefined, { method: "GET" }).then((fresh) => {
      setRead((now) => (now?.ok && !(isWanted && fresh.ok) ? now : fresh));
    });
    return () => {
      isWanted = false;
    };
  }, [dealId, row]);
  return read;
}

function Message({ said, author }: { said: Said; author: string }) {
  const isReply = said.type === "reply";
  return (
    <li className="flex flex-col gap-1.5">
      <p className="flex justify-between gap-3 text-sm">
        <span className="font-semibold">{isReply ? `${said.reply.label} wrote` : "From your side"}</span>
        <span className="shrink-0 text-soft">
          <LocalTime at={said.at} />
        </span>
      </p>
      {isReply ? (
        <WrittenBy author={{ from: said.reply.label }}>
          <Prose text={said.reply.text} className="rounded-control bg-sunk p-3" />
          <p className="text-sm text-soft">{said.reply.standing.says}</p>
        </WrittenBy>
      ) : (
        <WrittenBy author={{ agent: author }}>
          {said.trouble && <Notice title={said.trouble} />}
          <Face card={{ ...said.card, answers: null }} />
        </WrittenBy>
      )}
    </li>
  );
}

function Standings({ steps }: Pick<Conversation, "steps">) {
  return (
    <Paged items={steps} first={6}>
      {(shown) => (
        <ul aria-label="How it stands" className="flex flex-col gap-2 text-sm">
          {shown.map(({ step_id, item, title, label, standing }) => (
            <li key={step_id + item}>
              <p className="flex flex-wrap items-center justify-between gap-x-3">
                {label ? `${title}: ${label}` : title} <Pill tone={TONES[standing.tone]}>{standing.says}</Pill>
              </p>
              <WhyAndNext of={standing} />
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}

export function RowDetail({ dealId, columns, row }: { dealId: string; columns: Column[]; row: TableRow }) {
  const read = useConversation(dealId, row);
  const facts = columns.filter(({ kind, name }) => (kind === "address" || kind === "field") && textOf(row.cells[name]));
  return (
    <>
      {facts.length > 0 && (
        <Facts>
          {facts.map(({ name, label }) => (
            <Fact key={name} label={label}>
              <bdi>{textOf(row.cells[name])}</bdi>
            </Fact>
          ))}
        </Facts>
      )}
      {!read && <p className="text-sm text-soft">Opening the conversation…</p>}
      {read && !read.ok && <Notice role="alert" title={read.message} />}
      {read?.ok && (
        <>
          <Files files={read.files} />
          {read.correctable.map(({ step_id, item }) => (
            <CorrectValues key={step_id} stepId={step_id} item={item} row={row} columns={columns} />
          ))}
          <Standings steps={read.steps} />
          <ol aria-label="Conversation" className="flex flex-col gap-4 border-t pt-4 empty:hidden">
            {read.messages.map((said) => (
              <Message key={said.type === "reply" ? said.reply.id : said.card.act_id} said={said} author={read.agent} />
            ))}
          </ol>
        </>
      )}
    </>
  );
}
