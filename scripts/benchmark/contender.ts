/** Letters that are written and wait for one person's approval. */
export interface Paused {
  /** One address a letter. */
  addresses: string[];
  /** Approves these letters, by their places, in one request. */
  approve(places: number[]): Promise<unknown>;
}

export interface Contender {
  /** `person` says which of the people at work this list belongs to. */
  pause(letters: number, person: number): Promise<Paused>;
}

export const SUBJECT = "Coffee next week?";

export const letterTo = (address: string): string =>
  `Hello ${address.split("@")[0]},\n\nIt has been far too long. Are you free for a coffee next week? Any morning suits me.\n\nYours,\nSam`;

export const places = (count: number): number[] => Array.from({ length: count }, (_, place) => place);

export function inBatches<T>(all: readonly T[], size: number): T[][] {
  return places(Math.ceil(all.length / size)).map((batch) => all.slice(batch * size, (batch + 1) * size));
}
