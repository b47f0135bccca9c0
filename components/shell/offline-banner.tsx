"use client";
import { WifiOff } from "lucide-react";
import { useOffline } from "next/offline";

export function OfflineBanner() {
  const isOffline = useOffline();
  return (
    <div role="status">
      {isOffline && (
        <p className="flex items-center justify-center gap-2 bg-sunk px-4 py-2 text-sm">
          <WifiOff className="size-4 shrink-0" /> No connection. This page catches up when it is back.
        </p>
      )}
    </div>
  );
}
