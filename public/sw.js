// Shows notices, and a page for when there is no connection. It keeps nothing of the person's: a stale card could
// show words that are no longer the ones to approve.
const CACHE = "offline-1";
const OFFLINE = "/offline.html";

self.addEventListener("install", (event) => {
  self.skipWaiting();
  event.waitUntil(caches.open(CACHE).then((cache) => cache.add(OFFLINE)));
});

self.addEventListener("activate", (event) => {
  async function takeOver() {
    for (const name of await caches.keys()) if (name !== CACHE) await caches.delete(name);
    await self.clients.claim();
  }
  event.waitUntil(takeOver());
});

self.addEventListener("fetch", (event) => {
  const { mode, url } = event.request;
  if (mode !== "navigate" || new URL(url).pathname.startsWith("/api/")) return;
  event.respondWith(fetch(event.request).catch(() => caches.match(OFFLINE)));
});

self.addEventListener("push", (event) => {
  const { text, path } = event.data.json();
  // A newer notice about the same card takes the older one's place.
  const options = { body: text, icon: "/icon-192.png", badge: "/badge.png", tag: path, renotify: true, data: { path } };
  event.waitUntil(self.registration.showNotification("The Bench", options));
});

self.addEventListener("notificationclick", (event) => {
  async function open(url) {
    const windows = await self.clients.matchAll({ type: "window" });
    // Any other window is left alone, since it may hold words half typed.
    const there = windows.find((client) => client.url === url);
    return there ? there.focus() : self.clients.openWindow(url);
  }
  event.notification.close();
  event.waitUntil(open(new URL(event.notification.data.path, self.location.origin).href));
});
