import { type Answer, type Postmaster, type Received, STALL_MS } from "../../rig/mail-server";
import type { Scene } from "../scene";
import { Tally } from "../tally";
import type { Disruptions } from "../trouble/disruptions";
import type { Friends } from "./friends";
import type { MessageLog } from "./message-log";
import type { SlowHost } from "./slow-host";

/** Sign-in codes and notices go here. They are the bench's own mail, so they are neither troubled nor judged. */
export const PEOPLE_DOMAIN = "@people.test";

const NO_SUCH_ADDRESS = 0.02;
const AT_ENVELOPE = { busy_server: 0.02, dropped_connection: 0.01 };
const AT_BODY = { refused_content: 0.005, lost_acknowledgement: 0.01, slow_acknowledgement: 0.005 };
/** The odds, at each mail from a person's own account, that its password stops working. */
const ACCOUNT_DIES = 0.015;

const ANSWERS = {
  busy_server: "451 4.3.2 Too busy, come back later",
  dropped_connection: "drop",
  refused_content: "554 5.7.1 Message refused as spam",
  lost_acknowledgement: "drop",
  slow_acknowledgement: "stall",
} as const satisfies Record<string, Answer>;

/** SMTP ends every message with a line break. */
const textOf = ({ parsed }: Received): string => (parsed.text ?? "").replace(/\n$/, "");

/** The mail server's seeded misbehaviour. */
export class PostOffice implements Postmaster {
  readonly #seen = new Tally();
  readonly #passwordChanges = new Tally();
  readonly #awaited = new Map<string, (raw: string) => void>();

  constructor(
    private readonly scene: Scene,
    private readonly log: MessageLog,
    private readonly host: SlowHost,
    private readonly friends: Friends,
    private readonly disruptions: Disruptions,
  ) {}

  /** The next mail to a person. Ask before it is sent. */
  mailTo = (address: string) => new Promise<string>((arrived) => this.#awaited.set(address, arrived));

  passwordOf = (login: string): string => `password${this.#passwordChanges.of(login) || ""}`;

  admits = (login: string, password: string): boolean => password === this.passwordOf(login);

  async atGreeting(connections: number): Promise<Answer> {
    const answer = this.host.atGreeting(connections) ?? "accept";
    if (answer === "stall") this.log.noteBusy(STALL_MS);
    return answer;
  }

  async atEnvelope(login: string, to: string, connections: number): Promise<Answer> {
    if (to.endsWith(PEOPLE_DOMAIN)) return "accept";
    const { dice, trouble } = this.scene;
    this.log.noteBusy();
    const turnedAway = this.host.atEnvelope(connections);
    if (turnedAway) return turnedAway;
    await this.disruptions.beforeBody(login);
    if (dice.chance(`no such ${to}`, NO_SUCH_ADDRESS)) {
      trouble.add("bounce");
      this.log.reject(to);
      return "550 5.1.1 Mailbox does not exist";
    }
    return this.#answer(dice.draw(this.#next(`envelope for ${to}`), AT_ENVELOPE));
  }

  async atBody(received: Received): Promise<Answer> {
    const { login, to, raw, parsed } = received;
    if (to.endsWith(PEOPLE_DOMAIN)) {
      this.#awaited.get(to)?.(raw.toString());
      return "accept";
    }
    const { dice, trouble } = this.scene;
    const letter = this.#next(`letter to ${to}`);
    const fault = dice.draw(letter, AT_BODY);
    if (fault === "refused_content") {
      this.log.reject(to, textOf(received));
      return this.#answer(fault);
    }

    const headers = { from: parsed.from?.value[0]?.address ?? "", to, subject: parsed.subject ?? "" };
    this.friends.receiveMail(letter, this.log.keep({ channel: "email", ...headers, text: textOf(received) }), received);
    if (login.endsWith(PEOPLE_DOMAIN) && dice.chance(this.#next(`mail from ${login}`), ACCOUNT_DIES)) {
      this.#passwordChanges.add(login);
      trouble.add("dead_account");
    }
    await this.disruptions.afterBody(login);
    return this.#answer(fault);
  }

  #next(what: string): string {
    return `${what} ${this.#seen.add(what)}`;
  }

  #answer(fault: keyof typeof ANSWERS | null): Answer {
    if (!fault) return "accept";
    this.scene.trouble.add(fault);
    return ANSWERS[fault];
  }
}
