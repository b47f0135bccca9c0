"use client";
import { BookUser, Gauge, House, Settings2, Trophy } from "lucide-react";
import Link from "next/link";
import { usePathname } from "next/navigation";
import { Loading } from "@/components/ui/loading";

const PLACES = [
  { href: "/", label: "Home", icon: House, holds: /^\/(wants|deals|$)/ },
  { href: "/contacts", label: "Contacts", icon: BookUser, holds: /^\/contacts/ },
  { href: "/board", label: "Board", icon: Trophy, holds: /^\/board/ },
  { href: "/settings", label: "Settings", icon: Settings2, holds: /^\/settings/ },
];
const OPS = { href: "/ops", label: "Ops", icon: Gauge, holds: /^\/ops/ };

/** Under the thumb on a phone, and in the header on a wider screen. */
export function Navigation({ isAdmin }: { isAdmin: boolean }) {
  const path = usePathname();
  return (
    <nav
      aria-label="Main"
      className="fixed inset-x-0 bottom-0 z-20 flex h-(--dock) border-t bg-card pb-[env(safe-area-inset-bottom)] md:static md:h-auto md:gap-1 md:border-0 md:bg-transparent md:pb-0"
    >
      {(isAdmin ? [...PLACES, OPS] : PLACES).map(({ href, label, icon: Icon, holds }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={holds.test(path) ? "page" : undefined}
          className="group flex flex-1 flex-col items-center justify-center gap-0.5 text-xs font-semibold whitespace-nowrap text-soft -outline-offset-2 hover:text-ink aria-[current]:text-ink md:min-h-11 md:flex-none md:rounded-full md:px-4 md:text-sm md:aria-[current]:bg-sunk"
        >
          <span className="rounded-full px-4 py-1 group-aria-[current]:bg-sunk md:hidden">
            <Icon className="size-5" />
          </span>
          {label}
          <Loading />
        </Link>
      ))}
    </nav>
  );
}
