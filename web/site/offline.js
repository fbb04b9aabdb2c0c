// The service worker. It keeps one version's page with the files that a first visit needs; parts.js adds the rest.

/** @type {any} */
const worker = self;
const CACHE = `bokgi ${new URL(".", location.href).pathname}`;
const addressOf = (/** @type {string} */ path) => new URL(path, location.href).href;

async function install() {
  const cache = await caches.open(CACHE);
  for (const path of VERSION.first) if (!(await cache.match(path))) await cache.add(path);
  await worker.skipWaiting();
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  const own = new Set(VERSION.all.map(addressOf));
  for (const request of await cache.keys()) if (!own.has(request.url)) await cache.delete(request);
  await worker.clients.claim();
}

/** @param {Request} request */
async function respond(request) {
  const cache = await caches.open(CACHE);
  if (request.mode !== "navigate") return (await cache.match(request)) ?? fetch(request);
  // The copy of the page has a hashed name too, so it is always that of the files beside it.
  return fetch(request.url, { cache: "no-cache" }).catch(
    async () => (await cache.match(VERSION.page)) ?? Response.error(),
  );
}

worker.addEventListener("install", (/** @type {any} */ event) => event.waitUntil(install()));
worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(dropOtherVersions()));
worker.addEventListener("fetch", (/** @type {any} */ event) => event.respondWith(respond(event.request)));
