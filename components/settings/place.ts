/** Browsers have this as a method, or as the getter that came before it, or not at all. */
type WithZones = Intl.Locale & { getTimeZones?(): string[]; timeZones?: string[] };

function zonesOf(region: string): string[] {
  const locale: WithZones = new Intl.Locale("und", { region });
  return locale.getTimeZones?.() ?? locale.timeZones ?? [];
}

/** The time zone tells the country better than the language does: many in Berlin read American English. */
export function placeOfBrowser(countries: string[]): { timezone: string; country: string | null } {
  const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
  const country =
    countries.find((code) => zonesOf(code).includes(timeZone)) ??
    countries.find((code) => navigator.language.toUpperCase().split("-").includes(code, 1));
  return { timezone: timeZone === "Etc/Unknown" ? "UTC" : timeZone, country: country ?? null };
}
