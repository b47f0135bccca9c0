import type { Message, Rejection } from "../judge/evidence";
import { friendAt } from "./addresses";

/** What the mail server and Twilio took, and what they refused for good. */
export class MessageLog {
  readonly messages: Message[] = [];
  readonly rejections: Rejection[] = [];
  /** Until when, in real time, a send is known to have been under way. */
  busyUntil = 0;

  constructor(private readonly tick: () => number) {}

  noteBusy(forMs = 0): void {
    this.busyUntil = Math.max(this.busyUntil, Date.now() + forMs);
  }

  keep(taken: Pick<Message, "channel" | "from" | "to" | "subject" | "text">): Message {
    const message = { ...taken, at: this.tick(), friend: friendAt(taken.to), bounced: false, repliedAt: null };
    this.messages.push(message);
    return message;
  }

  reject(to: string, text: string | null = null): void {
    this.rejections.push({ to, friend: friendAt(to), text });
  }
}
