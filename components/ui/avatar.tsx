const SIZES = { small: "size-7 text-xs", medium: "size-10 text-base" };

/** An initial, beside a name that is also written out. People are round, and agents square. */
export function Avatar({ name, agent, size = "medium" }: { name: string; agent?: boolean; size?: keyof typeof SIZES }) {
  const initial = name.match(/[\p{L}\p{N}]/u)?.[0].toUpperCase() ?? "?";
  const shape = agent ? "rounded-[30%] bg-ink text-paper" : "rounded-full bg-sunk text-ink";
  return (
    <span aria-hidden className={`grid shrink-0 place-items-center font-display font-semibold ${shape} ${SIZES[size]}`}>
      {initial}
    </span>
  );
}
