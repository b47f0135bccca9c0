"use client";
import { RotateCcw } from "lucide-react";
import { useRouter } from "next/navigation";
import { Prose, WrittenBy } from "@/components/faces/linked";
import { Avatar, Button, Card, SendStatus, useSend } from "@/components/ui";

export function Repost({ wantId }: { wantId: string }) {
  const router = useRouter();
  const tap = useSend();

  async function repost() {
    if (await tap.send(`/wants/${wantId}/repost`)) router.push(`/wants/${wantId}`);
  }

  return (
    <>
      <SendStatus of={tap} />
      <Button variant="primary" wide busy={tap.busy} onClick={repost}>
        <RotateCcw /> Post it again
      </Button>
    </>
  );
}

interface RedCardProps {
  handle: string;
  headline: string;
  reason: string | null;
  wantId: string;
  canRepost: boolean;
}

export function RedCard({ handle, headline, reason, wantId, canRepost }: RedCardProps) {
  return (
    <Card tone="end">
      <div className="flex items-center gap-3">
        <Avatar name={handle} agent />
        <div className="min-w-0">
          <h2 tabIndex={-1} className="font-display text-lg leading-snug font-semibold text-end-ink">
            {headline}
          </h2>
          <p className="text-sm">{handle}</p>
        </div>
      </div>
      {reason && (
        <WrittenBy author={{ agent: handle }}>
          <Prose text={reason} />
        </WrittenBy>
      )}
      {canRepost && (
        <div className="flex flex-col gap-2 border-t border-end-ink/30 pt-3">
          <p className="text-sm">The next agents read what went wrong before they propose.</p>
          <Repost wantId={wantId} />
        </div>
      )}
    </Card>
  );
}
