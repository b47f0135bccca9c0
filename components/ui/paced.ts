const PAUSE_MS = { first: 150, longest: 4000 };

/**
 * Calls `read` for each signal, but ever more seldom while they keep coming: a long list signals once an item, and
 * nobody reads that fast. The last signal is always followed by a read.
 */
export function paced(read: () => void): { signal(): void; stop(): void } {
  let pause: ReturnType<typeof setTimeout> | null = null;
  let missed = false;

  function readAndPause(ms: number) {
    missed = false;
    read();
    pause = setTimeout(() => {
      pause = null;
      if (missed) readAndPause(Math.min(ms * 2, PAUSE_MS.longest));
    }, ms);
  }

  return {
    signal() {
      if (pause === null) readAndPause(PAUSE_MS.first);
      else missed = true;
    },
    stop() {
      if (pause !== null) clearTimeout(pause);
      pause = null;
    },
  };
}
