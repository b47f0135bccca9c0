import { getCountries } from "libphonenumber-js";
import { Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { ThisPhone } from "@/components/settings/this-phone";
import { ButtonLink } from "@/components/ui";
import { TimeZone } from "@/components/ui/local-time";
import type { Person } from "@/lib/doors/door";
import { ClockBanner } from "./clock-banner";
import { FillPlace } from "./fill-place";
import { Logo } from "./logo";
import { Navigation } from "./navigation";
import { OfflineBanner } from "./offline-banner";

interface ShellProps {
  person: Person | null;
  /** The bench's time, when the test clock has moved it. */
  movedTo: number | null;
  showMailbox: boolean;
  children: ReactNode;
}

export function Shell({ person, movedTo, showMailbox, children }: ShellProps) {
  return (
    <TimeZone zone={person?.timezone ?? null}>
      <div className={person ? "pb-(--dock)" : "[--dock:0rem]"}>
        <a
          href="#main"
          className="fixed top-2 left-2 z-30 rounded-control bg-ink px-4 py-3 text-paper not-focus:sr-only"
        >
          Skip to the page
        </a>
        {movedTo !== null && <ClockBanner now={movedTo} />}
        <header className="mx-auto flex max-w-5xl items-center px-4 py-1 md:py-3">
          <div className="mr-auto">
            <Logo />
          </div>
          {person && <Navigation isAdmin={person.isAdmin} />}
          {showMailbox && (
            <ButtonLink href="/mailbox" prefetch={false} variant="quiet" small>
              <Inbox /> Mailbox
            </ButtonLink>
          )}
          {!person && (
            <ButtonLink href="/board" prefetch={false} variant="quiet" small>
              Board
            </ButtonLink>
          )}
        </header>
        <main id="main" tabIndex={-1}>
          <OfflineBanner />
          {children}
        </main>
        {person && <ThisPhone />}
        {person && !person.country && <FillPlace timezone={person.timezone} countries={getCountries()} />}
      </div>
    </TimeZone>
  );
}
