// Shows notices, and a page for when there is no connection. It keeps nothing of the person's: a stale card could
// show words that are no longer the ones to approve.
const CACHE = "offline-1";
const OFFLINE = "/offline.html";

self.addEventListener("install", (event) => {
  async function keepOfflinePage() {
    const page = await fetch(OFFLINE);
    if (!page.ok) throw new Error("The offline page could not be fetched.");
    // The server's policy would block the page's own styles, and with no connection it can fetch no others.
    const headers = {
      "content-type": "text/html",
      "content-security-policy": "default-src 'none'; style-src 'unsafe-inline'",
    };
    await (await caches.open(CACHE)).put(OFFLINE, new Response(await page.text(), { headers }));
  }
  self.skipWaiting();
  event.waitUntil(keepOfflinePage());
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
