"use client";
import { CloudOff } from "lucide-react";
import { Button, EmptyState, Page } from "@/components/ui";

export default function PageError() {
  const again = (
    <Button variant="primary" onClick={() => location.reload()}>
      Try again
    </Button>
  );
  return (
    <Page title="That did not load">
      <EmptyState icon={CloudOff} title="The bench had a problem" action={again}>
        Your deals are as you left them, and nothing goes out without your Allow.
      </EmptyState>
    </Page>
  );
}
