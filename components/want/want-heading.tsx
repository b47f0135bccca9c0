import { Disclosure } from "@/components/ui";

const TITLE_CHARACTERS = 70;

/** A want may run to pages. Its first words are the title, and `WholeWant` has the rest. */
function wantTitle(text: string): string {
  const letters = [...text.replace(/\s+/g, " ")];
  if (letters.length <= TITLE_CHARACTERS) return letters.join("");
  const start = letters.slice(0, TITLE_CHARACTERS).join("");
  return `${start.replace(/[\s,.;:]+\S*$/, "")}…`;
}

export function WantTitle({ text }: { text: string }) {
  return <span className="block text-xl leading-tight md:text-3xl">{wantTitle(text)}</span>;
}

export function WholeWant({ text }: { text: string }) {
  if (wantTitle(text) === text) return null;
  return (
    <Disclosure summary="All that you asked for">
      <p className="whitespace-pre-wrap">{text}</p>
    </Disclosure>
  );
}
