/** A few numbers side by side, to compare at a glance. */
export function Figures({ of }: { of: Record<string, string> }) {
  return (
    <dl className="flex divide-x divide-edge/30 rounded-control bg-sunk py-2.5 text-center">
      {Object.entries(of).map(([label, value]) => (
        <div key={label} className="flex flex-1 flex-col-reverse justify-end px-2">
          <dt className="text-xs text-soft">{label}</dt>
          <dd className="font-display text-lg font-semibold">{value}</dd>
        </div>
      ))}
    </dl>
  );
}
