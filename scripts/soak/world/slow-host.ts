import { MINUTE } from "../../../lib/core/walk/time";
import type { Answer } from "../../rig/mail-server";
import type { Scene } from "../scene";

/** As Microsoft's host has them. */
const MOST_CONNECTIONS = 3;
const MOST_A_MINUTE = 30;

export type Slowness = "too_many_connections" | "slow_greeting" | "limited_pace";

/** The limits that the mail server has in a bad stretch. They are the whole host's, whichever process calls. */
export class SlowHost {
  slowness: Slowness | null = null;
  #minute = { began: 0, letters: 0 };

  constructor(private readonly scene: Scene) {}

  atGreeting(connections: number): Answer | null {
    return this.slowness === "slow_greeting" ? this.#counted("slow_greeting", "stall") : this.#whenCrowded(connections);
  }

  atEnvelope(connections: number): Answer | null {
    if (this.slowness !== "limited_pace") return this.#whenCrowded(connections);
    const now = Date.now() + this.scene.clockAhead;
    if (now >= this.#minute.began + MINUTE) this.#minute = { began: now, letters: 0 };
    return ++this.#minute.letters > MOST_A_MINUTE
      ? this.#counted(
          "limited_pace",
          "421 4.4.2 Message submission rate for this client has exceeded the configured limit",
        )
      : null;
  }

  #whenCrowded(connections: number): Answer | null {
    return this.slowness === "too_many_connections" && connections > MOST_CONNECTIONS
      ? this.#counted("too_many_connections", "421 4.3.2 Too many concurrent connections")
      : null;
  }

  #counted(slowness: Slowness, answer: Answer): Answer {
    this.scene.trouble.add(slowness);
    return answer;
  }
}
