"use client";
import { type FormEvent, useState } from "react";
import { Button, SendStatus, TextArea, useSend } from "@/components/ui";

interface WriteBoxProps {
  label: string;
  hint?: string;
  button: string;
  path: string;
  /** The name of the text in the door's body. */
  field: string;
}

export function WriteBox({ label, hint, button, path, field }: WriteBoxProps) {
  const [text, setText] = useState("");
  const tap = useSend();

  async function submit(event: FormEvent) {
    event.preventDefault();
    if (await tap.send(path, { [field]: text })) setText("");
  }

  return (
    <form onSubmit={submit} className="flex flex-col gap-2">
      <TextArea label={label} hint={hint} required value={text} onChange={(event) => setText(event.target.value)} />
      <SendStatus of={tap} />
      <Button type="submit" variant="primary" small busy={tap.busy} className="self-end">
        {button}
      </Button>
    </form>
  );
}
