import type { ReactNode } from "react";
import { AskFirst } from "@/components/ui";

interface ConfirmButtonProps {
  verb: string;
  /** What it acts on, such as an account's address. */
  what: string;
  /** The door that deletes it. */
  path: string;
  /** What will follow. */
  children: ReactNode;
}

/** A row's button for a delete that cannot be taken back. */
export function ConfirmButton({ verb, what, path, children }: ConfirmButtonProps) {
  return (
    <AskFirst
      aria-label={`${verb} ${what}`}
      title={`${verb} ${what}?`}
      says={children}
      confirm={`Yes, ${verb.toLowerCase()}`}
      ends
      method="DELETE"
      path={path}
    >
      {verb}
    </AskFirst>
  );
}
