"use client";
import { Files } from "@/components/faces/files";
import { Prose, WrittenBy } from "@/components/faces/linked";
import { Avatar, Button, Disclosure, LocalTime, Rows, Section, SendStatus, useSend } from "@/components/ui";
import { Sliced } from "@/components/ui/sliced";
import type { ReplyView } from "@/lib/features/deals/deal-view";
import { useOnDeal } from "./deal-context";
import { SettleDoubt } from "./settle-doubt";
import { WhyAndNext } from "./standing";
import { WriteBox } from "./write-box";

function OwnAnswer({ reply: { id, label, waits_on_you, answer_to } }: { reply: ReplyView }) {
  const copies = answer_to.cc.length > 0 ? `, with a copy to ${answer_to.cc.join(", ")}` : "";
  const box = (
    <WriteBox
      label={`Your answer to ${label}`}
      hint={`This goes just as you write it, to ${answer_to.to}${copies}.`}
      button="Send answer"
      path={`/replies/${id}/answer`}
      field="body_text"
    />
  );
  return waits_on_you ? (
    box
  ) : (
    <Disclosure summary={<span className="text-soft">Answer it yourself</span>} className="-my-2">
      {box}
    </Disclosure>
  );
}

function NoAnswer({ id }: { id: string }) {
  const tap = useSend();
  return (
    <>
      <SendStatus of={tap} />
      <Button
        small
        variant="quiet"
        className="self-end"
        busy={tap.busy}
        onClick={() => tap.send(`/replies/${id}/dismiss`)}
      >
        It needs no answer
      </Button>
    </>
  );
}

function Reply({ reply }: { reply: ReplyView }) {
  const { step_id, label, at, text, quoted, note, standing, can_answer, doubt_item } = reply;
  return (
    <li className="flex flex-col gap-2">
      <div className="flex items-center gap-2">
        <Avatar name={label} size="small" />
        <p className="min-w-0 flex-1 font-semibold">{label}</p>
        <p className="shrink-0 text-xs text-soft">
          <LocalTime at={at} />
        </p>
      </div>
      <WrittenBy author={{ from: label }}>
        <Prose text={text} />
        <Files files={reply.files} />
        {quoted && (
          <Disclosure summary={<span className="font-normal text-soft">Quoted text</span>} className="-my-2">
            <Prose text={quoted} className="text-sm text-soft" />
          </Disclosure>
        )}
      </WrittenBy>
      <div className="border-l-2 pl-3 text-sm text-soft">
        <p className="font-semibold">{standing.says}</p>
        <WhyAndNext of={standing} />
        {note && (
          <p dir="auto" className="whitespace-pre-wrap">
            {note}
          </p>
        )}
      </div>
      {doubt_item && <SettleDoubt stepId={step_id} item={doubt_item} label={label} />}
      {can_answer && <OwnAnswer reply={reply} />}
      {reply.state === "owed" && <NoAnswer id={reply.id} />}
    </li>
  );
}

export function Replies() {
  const { replies } = useOnDeal().view;
  if (replies.total === 0) return null;
  return (
    <Section id="replies" title="Replies">
      <Sliced of={replies} step={20}>
        {(shown) => (
          <Rows>
            {shown.map((reply) => (
              <Reply key={reply.id} reply={reply} />
            ))}
          </Rows>
        )}
      </Sliced>
    </Section>
  );
}
