import { Notice } from "@/components/ui";

const FAILURES = new Map([
  ["declined", "You said no at Google, so nothing was linked."],
  ["scope", "The permission was left unticked at Google. Connect again, and tick it."],
  ["failed", "Google did not finish the link. Try again."],
]);

/** What came of a trip to Google, from the `google` parameter that it comes back with. */
export function GoogleResult({ result }: { result: unknown }) {
  if (result === "linked") return <Notice tone="done" role="status" title="Your Google account is linked." />;
  const failure = FAILURES.get(String(result));
  return failure && <Notice role="alert" title={failure} />;
}
