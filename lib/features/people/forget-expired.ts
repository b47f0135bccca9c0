import { lt } from "drizzle-orm";
import { notices } from "../../../db/schema/notices";
import { sessions, signIns } from "../../../db/schema/sessions";
import { HOUR } from "../../core/walk/time";
import type { Bench } from "../../platform/bench";

/** An hour outlasts a code, a lock and the quiet after a notice. */
export async function forgetExpired(bench: Bench): Promise<void> {
  await bench.db.delete(sessions).where(lt(sessions.expiresAt, new Date()));
  await bench.db.delete(signIns).where(lt(signIns.touchedAt, new Date(Date.now() - HOUR)));
  await bench.db.delete(notices).where(lt(notices.sentAt, new Date(bench.now() - HOUR)));
}
