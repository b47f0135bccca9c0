/** Gives React keys to a list that has no ids and is only ever replaced whole, such as a document's blocks. */
export const keyed = <T>(list: readonly T[]): [number, T][] => [...list.entries()];
