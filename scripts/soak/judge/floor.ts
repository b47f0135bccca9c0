import { WRONGS } from "./judge";

/** This and the bound on `lost` catch a bench that is right only because it does little. */
const LEAST_CONFIRMED = 0.5;

/** A pool finds out that a connection has died only when it next uses it. */
const RECOVERY_MS = 5000;

export type ServerError = "database_down" | "otherwise";

/** The one good 5xx is a 503 to a call that met a crash of the database. */
export const sortServerError = (status: number, askedAt: number, databaseBackAt: number): ServerError =>
  status === 503 && askedAt < databaseBackAt + RECOVERY_MS ? "database_down" : "otherwise";

type Counts = Record<(typeof WRONGS)[number] | "items" | "confirmed" | "lost" | "unplanned_exits", number> & {
  server_errors: Record<ServerError, number>;
};

/** The keys of the report that fail the run. */
export function failuresOf(counts: Counts, mostLost: number): string[] {
  const fails = {
    lost: counts.lost > mostLost,
    confirmed: counts.confirmed <= counts.items * LEAST_CONFIRMED,
    unplanned_exits: counts.unplanned_exits > 0,
    server_errors: counts.server_errors.otherwise > 0,
  };
  return [
    ...WRONGS.filter((wrong) => counts[wrong] > 0),
    ...Object.entries(fails).flatMap(([key, failed]) => (failed ? key : [])),
  ];
}
