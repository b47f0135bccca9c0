"use client";
import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { Button } from "./button";

/** Text to take elsewhere. Where the browser keeps its clipboard closed, the text is left selected. */
export function CopyBox({ text, label = "Copy", code }: { text: string; label?: string; code?: boolean }) {
  const box = useRef<HTMLParagraphElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      if (box.current) getSelection()?.selectAllChildren(box.current);
    }
  }

  return (
    <div className="flex flex-col items-start gap-2 rounded-control bg-sunk p-3">
      <p ref={box} className={`whitespace-pre-wrap ${code ? "font-mono text-xs" : "text-sm"}`}>
        {text}
      </p>
      <Button small onClick={copy}>
        {copied === text ? <Check /> : <Copy />}
        <span aria-live="polite">{copied === text ? "Copied" : label}</span>
      </Button>
    </div>
  );
}
