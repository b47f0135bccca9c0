import { COMEBACKS, type Comeback } from "../../rig/comebacks";
import type { Received } from "../../rig/mail-server";
import type { Message } from "../judge/evidence";
import type { Scene } from "../scene";

const OF_A_MAIL: Record<Comeback, number> = {
  late_bounce: 0.02,
  full_mailbox: 0.005,
  away_notice: 0.03,
  delay_notice: 0.01,
  reply: 0.12,
};
const OF_A_TEXT = { text_undelivered: 0.025, text_reply: 0.15 };
const COMES_TWICE = 0.15;
const MOST_ROUNDS_LATER = 5;

/** One call to a hook of the bench. Calling it again delivers the very same. */
export type Delivery = () => Promise<unknown>;

/** The people who are written to, and their mail hosts and networks. What they send comes to the bench's hooks. */
export class Friends {
  #later: { rounds: number; send(): Promise<void> }[] = [];
  #sending: Promise<void>[] = [];
  readonly #delivered: { at: number; deliver: Delivery }[] = [];

  constructor(
    private readonly scene: Scene,
    private readonly mailHook: (raw: Buffer) => Promise<unknown>,
  ) {}

  get haveMoreToSend(): boolean {
    return this.#later.length + this.#sending.length > 0;
  }

  receiveMail(letter: string, mail: Message, received: Received): void {
    const { dice, tick, trouble, stories } = this.scene;
    const comeback = dice.draw(`comeback of ${letter}`, OF_A_MAIL);
    // A report goes to the envelope's sender. For a person's own account that is an inbox which the bench cannot read.
    const isReport = comeback !== "reply" && comeback !== "away_notice";
    if (!comeback || (isReport && received.sender === received.login)) return;
    mail.bounced = comeback === "late_bounce" || comeback === "full_mailbox";

    this.#sendSoon(letter, "mail_delivered_twice", () => {
      if (comeback === "reply") {
        mail.repliedAt = tick();
        stories.add(comeback);
      } else trouble.add(comeback);
      const raw = COMEBACKS[comeback](received);
      return () => this.mailHook(raw);
    });
  }

  /** `network` makes each thing happen at Twilio, and gives its webhook. */
  receiveText(letter: string, text: Message, network: Record<keyof typeof OF_A_TEXT, () => Delivery>): void {
    const { dice, tick, trouble, stories } = this.scene;
    const comeback = dice.draw(`comeback of ${letter}`, OF_A_TEXT);
    if (!comeback) return;
    text.bounced = comeback === "text_undelivered";

    this.#sendSoon(letter, "text_hook_twice", () => {
      if (comeback === "text_reply") {
        text.repliedAt = tick();
        stories.add(comeback);
      } else trouble.add(comeback);
      return network[comeback]();
    });
  }

  /** Sends what is due this round. */
  async write(): Promise<void> {
    for (const waiting of this.#later) if (--waiting.rounds === 0) this.#sending.push(waiting.send());
    this.#later = this.#later.filter(({ rounds }) => rounds > 0);
    await Promise.all(this.#sending.splice(0));
  }

  /** Delivers once more what has come since `from`, as an inbox that is read again would. */
  async replay(from: number): Promise<void> {
    for (const { deliver } of this.#delivered.filter(({ at }) => at > from)) await deliver();
  }

  #sendSoon(letter: string, twice: "mail_delivered_twice" | "text_hook_twice", write: () => Delivery): void {
    const { dice, tick, trouble } = this.scene;
    const send = async () => {
      const deliver = write();
      const copies = dice.chance(`copies of ${letter}`, COMES_TWICE) ? 2 : 1;
      trouble.add(twice, copies - 1);
      await Promise.all(Array.from({ length: copies }, deliver));
      this.#delivered.push({ at: tick(), deliver });
    };
    const rounds = dice.between(`wait of ${letter}`, 0, MOST_ROUNDS_LATER);
    // One that comes at once races the bench's own record of the send.
    if (rounds === 0) this.#sending.push(send());
    else this.#later.push({ rounds, send });
  }
}
