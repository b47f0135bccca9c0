import { send } from "@/components/ui/send";

export type PushState = "on" | "off" | "blocked" | "unsupported";

async function subscriptionHere(): Promise<PushSubscription | null> {
  const worker = await navigator.serviceWorker?.getRegistration();
  return (await worker?.pushManager?.getSubscription()) ?? null;
}

async function ask<Reply>(...call: Parameters<typeof send>): Promise<Reply> {
  const reply = await send<Reply>(...call);
  if (!reply.ok) throw new Error(reply.message);
  return reply;
}

const statusOf = (endpoint?: string) => ask<{ public_key: string; on: boolean }>("/push/status", { endpoint });

/** The bench has the last word: the browser's subscription may be another person's, or one that was dropped. */
export async function readPushState(): Promise<PushState> {
  if (!("serviceWorker" in navigator && "PushManager" in window)) return "unsupported";
  if (Notification.permission === "denied") return "blocked";
  const subscription = await subscriptionHere();
  return subscription && (await statusOf(subscription.endpoint)).on ? "on" : "off";
}

export async function turnPushOn(): Promise<void> {
  // First, because Safari asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") return;
  await navigator.serviceWorker.register("/sw.js");
  const [{ pushManager }, { public_key }] = await Promise.all([navigator.serviceWorker.ready, statusOf()]);
  await (await subscriptionHere())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: public_key });
  await ask("/push", subscription.toJSON());
}

export async function turnPushOff(): Promise<void> {
  const subscription = await subscriptionHere();
  if (!subscription) return;
  await subscription.unsubscribe();
  await ask("/push", { endpoint: subscription.endpoint }, { method: "DELETE" });
}
