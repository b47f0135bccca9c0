"use client";
import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { send } from "@/components/ui";
import { browserZone } from "@/components/ui/local-time";

/** The first of the browser's languages that names a country, else the likeliest country for its language. */
function browserCountry(): string | undefined {
  const locales = navigator.languages.map((language) => new Intl.Locale(language));
  return [...locales.map((locale) => locale.region), locales[0]?.maximize().region].find(
    (region) => region?.length === 2,
  );
}

/** A new person has no country and is in UTC, until their browser says better. */
export function FillPlace({ timezone }: { timezone: string }): null {
  const router = useRouter();
  useEffect(() => {
    const place = { timezone: timezone === "UTC" ? browserZone() : timezone, country: browserCountry() };
    send("/me", place, { method: "PATCH" }).then(({ ok }) => ok && router.refresh());
  }, [router, timezone]);
  return null;
}
