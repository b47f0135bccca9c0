/** Who wrote a link: an agent, somebody who replied, the person themselves, or a service that an act used. */
export type Author = { agent: string } | { from: string } | { by: "you" | "service" };

/** The gate believes `author` only with the person's own `pass`, which no other page has. */
export const gateFor = (url: string, author: Author, pass: string): string =>
  `/out?${new URLSearchParams({ to: url, ...author, pass })}`;

/** The address as the browser will read it, if it is one that the gate lets through. */
export function readLink(text: string): URL | null {
  const url = URL.canParse(text) ? new URL(text) : null;
  return url?.protocol === "http:" || url?.protocol === "https:" ? url : null;
}

/** A link ends before the punctuation of its sentence, but keeps brackets that it opened itself. */
const LINK = /(https?:\/\/(?:[^\s<>"()]|\([^\s<>"()]*\))*(?:[^\s<>"().,;:!?'’”\]]|\([^\s<>"()]*\)))/i;

/** Cuts text into pieces that join up to the same text. The odd ones are links. */
export const splitLinks = (text: string): string[] => text.split(LINK);
