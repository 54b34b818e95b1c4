// Keeps one whole version of the site. A new one waits until the page asks for it.

declare const self: ServiceWorkerGlobalScope;
declare const SITE_FILES: string[];
declare const SITE_VERSION: string;

// Other sites on this origin have caches too, and so may other copies of this one.
const { scope } = self.registration;
const family = `cubist ${scope} `;
const current = family + SITE_VERSION;

async function keep(cache: Cache, file: string) {
  // The names under assets/ change with their content, so the browser's copy is good, unless what
  // it kept is an error.
  const copy = file.startsWith("assets/") ? await fetch(file, { cache: "force-cache" }) : null;
  await (copy?.ok ? cache.put(file, copy) : cache.add(new Request(file, { cache: "reload" })));
}

async function install() {
  const cache = await caches.open(current);
  await Promise.all(SITE_FILES.map((file) => keep(cache, file)));
}

async function activate() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== current) await caches.delete(name);
  }
  await self.clients.claim();
}

async function keptOrFetched(file: string, request: Request) {
  return (await caches.match(file, { cacheName: current, ignoreVary: true })) ?? fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("message", (event) => event.waitUntil(self.skipWaiting()));
self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  const path = address.slice(scope.length);
  const file = path === "" || path === "index.html" ? "./" : path;
  if (event.request.method === "GET" && address.startsWith(scope) && SITE_FILES.includes(file)) {
    event.respondWith(keptOrFetched(file, event.request));
  }
});

export {};
