"use client";

import { Reply } from "lucide-react";
import { type FormEvent, useState } from "react";
import { Button, ButtonLink, Select, SendStatus, TextArea, useSend } from "@/components/ui";

export function AnswerBox({ mailId, recipients }: { mailId: string; recipients: string[] }) {
  const [isOpen, setOpen] = useState(false);
  const [hasAnswered, setAnswered] = useState(false);
  const tap = useSend();

  async function answer(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const fields = Object.fromEntries(new FormData(event.currentTarget));
    if (!(await tap.send(`/api/mailbox/${mailId}/answer`, fields))) return;
    setOpen(false);
    setAnswered(true);
  }

  if (!isOpen) {
    return (
      <div className="flex flex-wrap gap-2">
        <Button small onClick={() => setOpen(true)}>
          <Reply /> Answer
        </Button>
        {hasAnswered && (
          <ButtonLink href="/" prefetch={false} small variant="primary">
            See what waits on you
          </ButtonLink>
        )}
      </div>
    );
  }
  return (
    <form onSubmit={answer} className="flex flex-col gap-3">
      {recipients.length > 1 && (
        <Select label="Answer as" name="from">
          {recipients.map((address) => (
            <option key={address}>{address}</option>
          ))}
        </Select>
      )}
      <TextArea label="Your answer" name="text" rows={3} required autoFocus />
      <SendStatus of={tap} />
      <div className="flex justify-end gap-2">
        <Button small variant="quiet" onClick={() => setOpen(false)}>
          Cancel
        </Button>
        <Button small type="submit" variant="primary" busy={tap.busy}>
          Send answer
        </Button>
      </div>
    </form>
  );
}
