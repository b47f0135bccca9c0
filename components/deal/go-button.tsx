"use client";
import type { ComponentProps } from "react";
import { Button } from "@/components/ui";
import { useOnDeal } from "./deal-context";

/** A main button. It takes no tap for a moment after the page changes, so a double tap approves nothing unseen. */
export function GoButton(props: ComponentProps<typeof Button>) {
  return <Button variant="go" wide steady={useOnDeal().steady} {...props} />;
}
