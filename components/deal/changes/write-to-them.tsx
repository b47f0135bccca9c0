"use client";
import { type FormEvent, useEffect, useState } from "react";
import { Sender } from "@/components/faces/parts";
import { Fact, Facts } from "@/components/faces/values";
import {
  Button,
  Choice,
  Choices,
  counted,
  Disclosure,
  Field,
  Notice,
  Paged,
  SendStatus,
  send,
  TextArea,
  useDraft,
  useSend,
} from "@/components/ui";
import type { Sent } from "@/components/ui/send";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import type { RecipientsView } from "@/lib/features/deals/read-recipients";
import { useOnDeal } from "../deal-context";
import { WhyAndNext } from "../standing";

type Recipient = RecipientsView["recipients"][number];

const FEW = 3;

function To({ recipients }: { recipients: Recipient[] }) {
  if (recipients.length > FEW) return counted(recipients.length, "person", "people");
  if (recipients.length === 0) return "Nobody yet";
  return recipients.map(({ item, name, address }) => (
    <span key={item} className="flex flex-wrap gap-x-1.5">
      <bdi className="font-semibold">{name}</bdi> <bdi>{address}</bdi>
    </span>
  ));
}

interface WhoGetsItProps {
  all: Recipient[];
  unticked: string[];
  onChange(unticked: string[]): void;
}

function WhoGetsIt({ all, unticked, onChange }: WhoGetsItProps) {
  const isAll = all.every(({ item }) => !unticked.includes(item));
  return (
    <Disclosure summary="See or choose who gets it" className="-my-2">
      <Button small wide onClick={() => onChange(isAll ? all.map(({ item }) => item) : [])}>
        {isAll ? "Untick everybody" : "Tick everybody"}
      </Button>
      <Paged items={all} first={10} textOf={({ name, address }) => `${name} ${address}`}>
        {(shown) => (
          <Choices legend="Each gets their own, and sees nobody else">
            {shown.map(({ item, name, address }) => (
              <Choice
                key={item}
                type="checkbox"
                label={name}
                hint={address}
                checked={!unticked.includes(item)}
                onChange={({ target }) =>
                  onChange(target.checked ? unticked.filter((one) => one !== item) : [...unticked, item])
                }
              />
            ))}
          </Choices>
        )}
      </Paged>
    </Disclosure>
  );
}

function Unreached({ people }: { people: RecipientsView["unreached"] }) {
  if (people.length === 0) return null;
  return (
    <div className="text-sm text-soft">
      {people.slice(0, FEW).map(({ item, name, why }) => (
        <p key={item}>
          Not to {name}: {why}.
        </p>
      ))}
      {people.length > FEW && <p>Nor to {counted(people.length - FEW, "other")}.</p>}
    </div>
  );
}

interface FormProps {
  step: PageStep;
  draft: string;
  envelope: RecipientsView;
  onSent(stepId: string): void;
}

function Form({ step, draft, envelope, onSent }: FormProps) {
  const { kind, recipients: all, unreached } = envelope;
  const { deal } = useOnDeal().view;
  const [typed, setTyped, dropTyped] = useDraft(draft, { subject: "", words: "", unticked: [] as string[] });
  const tap = useSend();
  const recipients = all.filter(({ item }) => !typed.unticked.includes(item));
  const isNewThread = ({ subject }: Recipient) => kind === "email" && subject === null;
  const firstNew = recipients.findIndex(isNewThread);
  const threads = [...new Set(recipients.flatMap(({ subject }) => subject ?? []))];
  const following = recipients.filter(({ follows }) => follows).length;
  const isCall = kind === "call";
  const field = isCall ? "script" : "body_text";
  const paths = { words: `acts.0.${field}`, subject: `acts.${firstNew}.subject` };

  async function submit(event: FormEvent) {
    event.preventDefault();
    const acts = recipients.map((to) => ({
      repeat_item: to.item,
      [field]: typed.words,
      subject: isNewThread(to) ? typed.subject : undefined,
    }));
    const filed = await tap.send<{ step_id: string }>(`/deals/${deal.id}/more`, { of_step: step.number, acts });
    if (!filed) return;
    dropTyped();
    onSent(filed.step_id);
  }

  if (all.length === 0) return <Unreached people={unreached} />;
  return (
    <form onSubmit={submit} className="flex flex-col gap-4">
      <Facts>
        <Sender of={envelope} label="From" />
        <Fact label="To">
          <To recipients={recipients} />
        </Fact>
        {firstNew < 0 && threads.length > 0 && (
          <Fact label="Subject">{threads.length === 1 ? <bdi>{threads[0]}</bdi> : "Re: the one that each got"}</Fact>
        )}
      </Facts>
      {all.length > 1 && (
        <WhoGetsIt all={all} unticked={typed.unticked} onChange={(unticked) => setTyped({ ...typed, unticked })} />
      )}
      <Unreached people={unreached} />
      {firstNew >= 0 && (
        <Field
          label="Subject"
          hint={threads.length > 0 && "Those who have an email from this step get yours as a reply to it."}
          name={paths.subject}
          error={tap.faultAt(paths.subject)}
          required
          value={typed.subject}
          onChange={({ target }) => setTyped({ ...typed, subject: target.value })}
          // Enter in the subject must not send the letter.
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      <TextArea
        label={isCall ? "What is read aloud" : "Your own words"}
        hint="This goes just as you write it, with no card to allow."
        name={paths.words}
        error={tap.faultAt(paths.words)}
        required
        value={typed.words}
        onChange={({ target }) => setTyped({ ...typed, words: target.value })}
      />
      {following > 0 && (
        <p className="text-sm text-soft">
          {recipients.length === 1
            ? "Their first message has"
            : `${counted(following, "first message has", "first messages have")}`}{" "}
          not gone yet. Yours follows {following === 1 ? "it" : "them"}.
        </p>
      )}
      <SendStatus of={tap} fields={Object.values(paths)} />
      <Button type="submit" variant="primary" wide busy={tap.busy} disabled={recipients.length === 0}>
        {isCall ? "Call" : "Send to"}{" "}
        {recipients.length === 1 ? recipients[0]?.name : counted(recipients.length, "person", "people")}
      </Button>
    </form>
  );
}

/** The daily limit holds for the person's own words too, so they are told how it stands and not that it went. */
function Filed({ stepId, onDone }: { stepId: string; onDone(): void }) {
  const step = useOnDeal().view.steps.find(({ id }) => id === stepId);
  return (
    <>
      {step && (
        <Notice role="status" tone={step.standing.tone === "done" ? "done" : "quiet"} title={step.line}>
          <WhyAndNext of={step.standing} />
        </Notice>
      )}
      <Button wide autoFocus onClick={onDone}>
        Back to the deal
      </Button>
    </>
  );
}

/** One more message in the person's own words: to one item of a step or, with none, to its people. */
export function WriteToThem({ step, item, onDone }: { step: PageStep; item?: string; onDone(): void }) {
  const [envelope, setEnvelope] = useState<Sent<RecipientsView> | null>(null);
  const [filedAs, setFiledAs] = useState<string | null>(null);
  const path = `/steps/${step.id}/recipients${item === undefined ? "" : `?item=${encodeURIComponent(item)}`}`;

  // Read once: somebody who joins the list while the person types has not been shown, and is not written to.
  useEffect(() => {
    send<RecipientsView>(path, undefined, { method: "GET" }).then(setEnvelope);
  }, [path]);

  if (filedAs) return <Filed stepId={filedAs} onDone={onDone} />;
  if (!envelope) return <p role="status">Fetching the addresses…</p>;
  if (!envelope.ok) return <SendStatus of={{ retrying: false, refusal: envelope }} />;
  return <Form step={step} draft={path} envelope={envelope} onSent={setFiledAs} />;
}
