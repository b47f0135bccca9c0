"use client";
import type { ComponentProps } from "react";
import { Button } from "@/components/ui";
import { useOnDeal } from "./deal-context";

/** A main button. It takes no tap for a moment after the page changes, so a double tap approves nothing unseen. */
export function GoButton({ onClick, busy, ...rest }: ComponentProps<typeof Button>) {
  const { steady } = useOnDeal();
  return (
    <Button
      variant="go"
      wide
      busy={busy}
      aria-disabled={busy || !steady || undefined}
      onClick={steady ? onClick : (event) => event.preventDefault()}
      {...rest}
    />
  );
}
