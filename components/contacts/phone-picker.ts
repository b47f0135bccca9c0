import { useSyncExternalStore } from "react";

/** The Contact Picker API, which TypeScript does not know. Android's browsers have it. */
interface PhonePicker {
  select(
    fields: string[],
    options: { multiple: boolean },
  ): Promise<Partial<Record<"name" | "email" | "tel", string[]>>[]>;
}

const picker = () => (navigator as { contacts?: PhonePicker }).contacts;
const neverChanges = () => () => {};

export const useHasPhonePicker = (): boolean =>
  useSyncExternalStore(
    neverChanges,
    () => Boolean(picker()),
    () => false,
  );

const lines = (property: string, values: string[] = []) =>
  values.map((value) => `${property}:${value.replace(/[\\,;]/g, "\\$&").replace(/[\r\n]+/g, " ")}`);

/** Those picked, as a vCard file, so that they get an import's checks and report. Null if nobody was. */
export async function pickFromPhone(): Promise<Blob | null> {
  const picked = await picker()
    ?.select(["name", "email", "tel"], { multiple: true })
    .catch(() => []);
  const cards = (picked ?? []).flatMap(({ name, email, tel }) => [
    "BEGIN:VCARD",
    "VERSION:3.0",
    ...lines("FN", name),
    ...lines("EMAIL", email),
    ...lines("TEL", tel),
    "END:VCARD",
  ]);
  return cards.length ? new Blob([cards.join("\r\n")], { type: "text/vcard" }) : null;
}
