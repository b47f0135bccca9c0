import Link from "next/link";

export function Logo() {
  return (
    <Link href="/" className="flex min-h-11 shrink-0 items-center gap-2 font-display text-lg font-semibold">
      <svg viewBox="0 0 32 32" aria-hidden="true" className="size-8">
        <circle cx="21" cy="10.5" r="5.5" className="fill-wait" />
        <path
          d="M3.5 18.5h25M9 19l-2 8M23 19l2 8"
          strokeWidth="3.2"
          strokeLinecap="round"
          className="fill-none stroke-ink"
        />
      </svg>
      The Bench
    </Link>
  );
}
