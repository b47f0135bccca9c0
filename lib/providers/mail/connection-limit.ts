const MOST = 16;

/** A host may take more later, as when the connections that it counted were another process's. */
const REMEMBER_MS = 5 * 60_000;

/** How many connections a host takes at once, learnt from the first that it turns away. */
export class ConnectionLimit {
  #inUse = 0;
  #learnt = { most: 0, until: 0 };
  readonly #waiting = new Set<() => void>();

  /** Waits for the right to use a connection. False if none came in time. */
  async take(giveUpAt: number): Promise<boolean> {
    while (this.#inUse >= (Date.now() < this.#learnt.until ? this.#learnt.most : MOST)) {
      if (Date.now() >= giveUpAt) return false;
      await new Promise<void>((resolve) => {
        const wake = () => {
          clearTimeout(timer);
          this.#waiting.delete(wake);
          resolve();
        };
        const timer = setTimeout(wake, giveUpAt - Date.now());
        this.#waiting.add(wake);
      });
    }
    this.#inUse++;
    return true;
  }

  /** Says whether others are in use, which would explain a refusal. */
  giveBack({ wasRefused = false } = {}): boolean {
    this.#inUse--;
    const isCrowded = wasRefused && this.#inUse > 0;
    // A host that turns away the only connection is in trouble, and has said nothing of its limit.
    if (wasRefused) this.#learnt = { most: isCrowded ? this.#inUse : MOST, until: Date.now() + REMEMBER_MS };
    if (!isCrowded) this.#waiting.values().next().value?.();
    return isCrowded;
  }
}
