"use client";
import { CircleCheck } from "lucide-react";
import { useSearchParams } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import { LinkAccount } from "@/components/accounts/link-account";
import { SignInResult } from "@/components/accounts/sign-in-result";
import { Button, Disclosure, Notice, SendStatus, useSend } from "@/components/ui";
import { AGENT_MAILBOX } from "@/lib/core/walk/deal";
import type { AccountRow as Row } from "@/lib/features/deals/deal-view";
import type { PageStep } from "@/lib/features/deals/page/deal-page";
import { useOnDeal } from "./deal-context";
import { GoButton } from "./go-button";
import { asksForAccount } from "./what-waits";

const midSentence = (label: string): string => label.replace(/^The /, "the ");

/** Signing in at a service such as Google leaves the page. The person comes back with its id, and has already chosen it. */
function useBackFromSignIn(row: Row, choose: (account: string) => void): void {
  const query = useSearchParams();
  const linked = row.options.find(({ id, usable }) => usable && id === query.get("account"))?.id;
  const chooseIt = useEffectEvent(choose);
  useEffect(() => {
    if (!linked) return;
    history.replaceState(null, "", location.pathname);
    chooseIt(linked);
  }, [linked]);
}

function Options({ stepId, row, onChosen }: { stepId: string; row: Row; onChosen(): void }) {
  const tap = useSend();
  const choose = async (account: string) => (await tap.send(`/steps/${stepId}/account`, { account })) && onChosen();
  useBackFromSignIn(row, choose);
  // Their own accounts come after the agent's mailbox, and the newest is the likeliest.
  const likeliest = row.options.findLast((option) => option.usable);
  const hasOwn = likeliest && likeliest.id !== AGENT_MAILBOX;
  const onLinked = ({ id }: { id: string }) => void choose(id);
  const link = <LinkAccount channel={row.channel} onLinked={onLinked} />;
  const broken = row.state === "broken" ? row.options.find(({ id }) => id === row.account) : undefined;
  const mendable = broken?.id === AGENT_MAILBOX ? undefined : broken;

  const choices = (
    <>
      {row.options.map((option) => (
        <div key={option.id}>
          <GoButton
            variant={option === likeliest && row.state === "needed" ? "go" : "plain"}
            disabled={!option.usable}
            busy={tap.busy}
            onClick={() => choose(option.id)}
          >
            <span className="min-w-0">
              {option === broken ? "Try it again as it is" : `Use ${midSentence(option.label)}`}
            </span>
          </GoButton>
          {option.reason && option !== broken && <p className="mt-1 text-sm text-soft">{option.reason}</p>}
        </div>
      ))}
      {hasOwn && !mendable ? <Disclosure summary="Connect another account">{link}</Disclosure> : link}
    </>
  );
  return (
    <div className="flex flex-col gap-2">
      {row.state === "broken" && (
        <Notice tone="wait" title={`${row.label ?? "Your account"} has stopped working`}>
          {row.reason} Once it works, what you already allowed goes with no new approval.
        </Notice>
      )}
      {mendable ? (
        <>
          <LinkAccount mend={mendable} onLinked={onLinked} />
          <Disclosure summary="Other choices">
            <div className="flex flex-col gap-2">{choices}</div>
          </Disclosure>
        </>
      ) : (
        <>
          <p className="text-sm font-semibold">{row.question}</p>
          {choices}
        </>
      )}
      <SignInResult />
      <SendStatus of={tap} />
    </div>
  );
}

/** The choice of account, which turns green in place once it is made. */
export function AccountRow({ step, changeable }: { step: PageStep; changeable?: boolean }) {
  const [changing, setChanging] = useState(false);
  const row = step.account;
  if (!row || row.state === "asleep") return null;
  if (row.state !== "allowed" || changing) {
    return <Options stepId={step.id} row={row} onChosen={() => setChanging(false)} />;
  }
  const label = row.options.find(({ id }) => id === row.account)?.label ?? row.label;
  return (
    <div className="flex min-h-11 items-center gap-2 rounded-control bg-done-wash pl-3 text-sm">
      <CircleCheck className="size-4 shrink-0 text-done" />
      <p role="status" className="flex-1 py-2">
        Using {midSentence(label ?? "your account")}
      </p>
      {changeable && (
        <Button small variant="quiet" onClick={() => setChanging(true)}>
          Change
        </Button>
      )}
    </div>
  );
}

/** The account row stays once it has asked, so that it is seen to turn green. A job's was chosen for the person, so it shows too. */
export function AccountIfAsked({ step }: { step: PageStep }) {
  const [asked] = useState(asksForAccount(step));
  const wasChosen = useOnDeal().view.deal.is_job;
  return asked || wasChosen || asksForAccount(step) ? <AccountRow step={step} changeable={wasChosen} /> : null;
}
