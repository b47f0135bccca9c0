"use client";
import { type ComponentType, lazy, Suspense, useSyncExternalStore } from "react";
import { Button } from "./button";
import { Fetching } from "./fetching";
import { Notice } from "./notice";

/** The connection dropped, or the bench was upgraded and no longer has that script. */
function NotFetched() {
  return (
    <>
      <Notice role="status" title="This could not be fetched">
        Reload the page when you are online. What you have typed is kept.
      </Notice>
      <Button wide onClick={() => location.reload()}>
        Reload
      </Button>
    </>
  );
}

const neverChanges = () => () => {};

/** A panel whose script is fetched when it first shows. If that fails, the rest of the page goes on working. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Panel = lazy<ComponentType<Props>>(async () => ({ default: await load().catch(() => NotFetched) }));
  // biome-ignore lint/correctness/noComponentHookFactories: it is called once for each panel, as its module loads
  return function OnDemand(props) {
    // Drawn on the server, it would be there before its script, and lose what was typed or chosen meanwhile.
    const isInBrowser = useSyncExternalStore(
      neverChanges,
      () => true,
      () => false,
    );
    if (!isInBrowser) return <Fetching />;
    return (
      <Suspense fallback={<Fetching />}>
        <Panel {...props} />
      </Suspense>
    );
  };
}
