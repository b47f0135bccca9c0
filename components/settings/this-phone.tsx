"use client";
import { useEffect } from "react";

/** Mounted once for a signed-in person. Neither task matters enough to trouble them when it fails. */
export function ThisPhone(): null {
  useEffect(() => {
    navigator.serviceWorker?.register("/sw.js").catch(() => {});
    // Reading the session is what renews it, so somebody who keeps coming back stays signed in.
    fetch("/api/auth/session").catch(() => {});
  }, []);
  return null;
}
