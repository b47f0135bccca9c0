import type { Door } from "./door";

export type Found = { door: Door; params: Record<string, string> } | { allowed: string[] };

const PARAMETER = /\{(\w+)\}/g;

export const paramsOf = (path: string): string[] => [...path.matchAll(PARAMETER)].map(([, name]) => name ?? "");

const patternOf = (path: string) => new RegExp(`^${path.replaceAll(".", "\\.").replace(PARAMETER, "(?<$1>[^/]+)")}/?$`);

/** Sorts `/targets/open` before `/targets/{id}`, whatever their order in the table. */
const looseness = (path: string) =>
  path
    .split("/")
    .map((segment) => Number(segment.includes("{")))
    .join("");

/** Finds a request's door or, failing that, the methods that its path does take. Parameters are still encoded. */
export function router(doors: Door[]): (method: string, path: string) => Found {
  const routes = doors
    .toSorted((a, b) => looseness(a.path).localeCompare(looseness(b.path)))
    .map((door) => ({ door, pattern: patternOf(door.path) }));

  return (method, path) => {
    const wanted = method === "HEAD" ? "GET" : method;
    for (const { door, pattern } of routes) {
      const match = door.method === wanted && pattern.exec(path);
      if (match) return { door, params: { ...match.groups } };
    }
    return { allowed: [...new Set(routes.filter(({ pattern }) => pattern.test(path)).map(({ door }) => door.method))] };
  };
}
