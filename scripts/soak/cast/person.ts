import { sign } from "../../rig/cast";
import type { Client } from "../client";
import { friendIn } from "../judge/claims";
import type { Approval } from "../judge/evidence";
import type { Scene } from "../scene";
import { addressOf, numberOf } from "../world/addresses";
import type { MessageLog } from "../world/message-log";
import type { PhoneNetwork } from "../world/phone-network";
import type { PostOffice } from "../world/post-office";
import type { SlowHost } from "../world/slow-host";
import type { Diary } from "./diary";
import type { Job } from "./plans";

const ZONES = ["America/New_York", "Europe/Berlin", "America/Los_Angeles", "Asia/Kolkata", "Pacific/Auckland"];
const HAS_SECOND_ADDRESS = 0.5;
/** Long enough that no deal runs out of time: one that is stuck must show as stuck. */
const SPAN_DAYS = 365;

export interface SendContext {
  scene: Scene;
  diary: Diary;
  log: MessageLog;
  host: SlowHost;
  postOffice: PostOffice;
  phoneNetwork: PhoneNetwork;
  smtpPort: number;
}

/** Somebody with a Contact book, a time zone, a Twilio number and perhaps a mail account of their own. */
export class Person {
  zone = "UTC";
  /** The account that their messages go from, by channel. */
  readonly accounts: Record<string, string> = { email: "agent_mailbox" };
  /** The cards that they have allowed. */
  readonly allowed: { dealId: string; actId: string; approval: Approval }[] = [];
  readonly #contactIds = new Map<string, string>();

  constructor(
    readonly around: SendContext,
    readonly email: string,
    readonly client: Client,
  ) {}

  tap(path: string, body?: object): Promise<boolean> {
    this.around.scene.effort.add("tap");
    return this.client.attempt(`/api/person${path}`, body);
  }

  /** A tap with a note. */
  write(path: string, note: string): Promise<boolean> {
    this.around.scene.effort.add("type");
    return this.tap(path, { note });
  }

  async travel(occasion: string): Promise<void> {
    const elsewhere = ZONES.filter((zone) => zone !== this.zone);
    this.zone = this.around.scene.dice.oneOf(`zone of ${this.email} ${occasion}`, elsewhere) ?? this.zone;
    await this.client.patch("/api/person/me", { timezone: this.zone });
  }

  /** Links their own SMTP account, or mends it with the password that it has now. */
  async linkAccount(): Promise<void> {
    const { postOffice, host, smtpPort } = this.around;
    const password = postOffice.passwordOf(this.email);
    const fields = { provider: "smtp", address: this.email, password, smtp_host: "127.0.0.1", smtp_port: smtpPort };
    try {
      this.accounts.email = await this.#link(fields);
    } catch (error) {
      // It died again as they typed, or the host had no room. The card will ask once more.
      if (password === postOffice.passwordOf(this.email) && host.slowness !== "too_many_connections") throw error;
    }
  }

  async linkTwilio(): Promise<void> {
    this.accounts.text = await this.#link(this.around.phoneNetwork.signUp());
  }

  async #link(fields: object): Promise<string> {
    this.around.scene.effort.add("link_account");
    this.around.scene.effort.add("tap");
    return (await this.client.deliver<{ account: { id: string } }>("/api/person/accounts", fields)).account.id;
  }

  /** Whether anything that they allowed for an item has arrived. They ask its friend, or with no label all of them. */
  findOut(stepId: string, slot: string, label: string | null): boolean {
    const { scene, diary, log } = this.around;
    const texts = new Set([...diary.of(slot), ...diary.of(stepId)].map(({ text }) => text));
    if (texts.size === 0) return false;
    scene.effort.add("ask_friend");
    const asked = label && friendIn(label);
    return log.messages.some(
      ({ text, friend, bounced }) => !bounced && friend === (asked ?? friend) && texts.has(text),
    );
  }

  /** Imports the job's friends, hires the agent, and gives the deal's id. */
  async hire(agent: Client, { friends, steps }: Job): Promise<string> {
    const { dice, effort } = this.around.scene;
    const rows = friends.map((friend) => {
      const second = dice.chance(`second address of ${friend}`, HAS_SECOND_ADDRESS) ? addressOf(friend, "work") : "";
      return [friend, addressOf(friend, "home"), second, numberOf(friend, "home")].join();
    });
    const file = Buffer.from(["Name,E-mail 1 - Value,E-mail 2 - Value,Phone 1 - Value", ...rows].join("\n"));
    await this.client.deliver("/api/person/contacts/import", file, { "content-type": "text/csv" });
    const { contacts } = await this.client.get<{ contacts: { id: string; name: string }[] }>("/api/person/contacts");
    for (const { id, name } of contacts) this.#contactIds.set(name, id);

    effort.add("hire");
    // Import, Post, Pick and Allow.
    effort.add("tap", 4);
    return sign(this.client, agent, steps, SPAN_DAYS);
  }

  pick(stepId: string, friends: string[]): Promise<boolean> {
    this.around.scene.effort.add("pick_contact", friends.length);
    return this.tap(`/steps/${stepId}/answer`, { contact_ids: friends.map((friend) => this.#contactIds.get(friend)) });
  }

  /** Somebody who was forgotten goes into the Contact book, and on to a list that is under way. */
  async add(whoStepId: string, friend: string): Promise<boolean> {
    const details = { name: friend, emails: [addressOf(friend, "home")], phones: [numberOf(friend, "home")] };
    const { contact } = await this.client.post<{ contact: { id: string } }>("/api/person/contacts", details);
    this.#contactIds.set(friend, contact.id);
    this.around.scene.effort.add("type");
    return this.tap(`/steps/${whoStepId}/people`, { contact_ids: [contact.id] });
  }

  async changeAddress(friend: string): Promise<void> {
    const { effort, trouble } = this.around.scene;
    await this.client.patch(`/api/person/contacts/${this.#contactIds.get(friend)}`, {
      emails: [addressOf(friend, "moved")],
      phones: [numberOf(friend, "moved")],
    });
    effort.add("type");
    effort.add("tap");
    trouble.add("changed_address");
  }
}
