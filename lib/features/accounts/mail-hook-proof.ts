// A hook that is set may still bring nothing: the secret is mistyped, or the MX record points elsewhere. Everybody who
// answered would then be chased, so silence counts only once one mail has come through.
import { eq } from "drizzle-orm";
import { mailSeen } from "../../../db/schema/mail";
import { idFrom } from "../../core/hash";
import type { Bench, Reader } from "../../platform/bench";
import { LOOPBACK_HOST } from "../../platform/loopback";
import type { Settings } from "../../platform/settings/settings";
import { mailHookUrl } from "../../providers/mail/services/services";

/** On loopback nothing can post but the operator's own programs, and they are taken at their word. */
export const hookNeedsProof = ({ imapUrl, mailService, mailHookSecret, url }: Settings): boolean =>
  !imapUrl && Boolean(mailService || (mailHookSecret && !LOOPBACK_HOST.test(new URL(url).host)));

/** Another address or key has to prove itself again. The bench's own key is in it, so that it gives neither away. */
const proofOf = (settings: Settings): string =>
  idFrom(settings.secretKey, mailHookUrl(settings) ?? "", settings.mailService?.key ?? settings.mailHookSecret ?? "");

export async function noteHookWorks(bench: Bench): Promise<void> {
  if (!hookNeedsProof(bench.settings)) return;
  await bench.db
    .insert(mailSeen)
    .values({ id: proofOf(bench.settings) })
    .onConflictDoNothing();
}

/** Whether follow-ups for silence are waiting for the first mail to come through the hook. */
export async function awaitsHook({ db, bench }: Reader): Promise<boolean> {
  if (!hookNeedsProof(bench.settings)) return false;
  return (await db.$count(mailSeen, eq(mailSeen.id, proofOf(bench.settings)))) === 0;
}
