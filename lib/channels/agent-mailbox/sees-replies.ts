import type { Settings } from "../../settings/settings";

/** Whether mail from the outside world to the bench's own address reaches the bench. */
export const benchReceivesMail = ({ imapUrl, mailHookSecret }: Settings): boolean => Boolean(imapUrl || mailHookSecret);

export const agentMailboxSeesReplies = (settings: Settings): boolean =>
  !settings.smtpUrl || benchReceivesMail(settings);
