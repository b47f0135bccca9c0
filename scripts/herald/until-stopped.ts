/** Gives one call a signal of its own. Clients leave listeners on a signal, which would pile up on Herald's. */
export async function untilStopped<T>(
  stopped: AbortSignal,
  call: (signal: AbortSignal) => Promise<T>,
  timeoutMs?: number,
): Promise<T> {
  stopped.throwIfAborted();
  const own = new AbortController();
  const abort = () => own.abort();
  const timer = timeoutMs === undefined ? undefined : setTimeout(abort, timeoutMs);
  stopped.addEventListener("abort", abort);
  try {
    return await call(own.signal);
  } finally {
    clearTimeout(timer);
    stopped.removeEventListener("abort", abort);
  }
}
