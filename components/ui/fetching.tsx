/** Stands in for what the page has asked for. */
export function Fetching() {
  return (
    <p role="status" className="py-2 text-sm text-soft">
      Fetching it…
    </p>
  );
}
