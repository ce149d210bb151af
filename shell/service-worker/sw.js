// Keeps one whole release for offline use. A newer one waits until a page asks for it.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;

// No address holds a space, so this is never the start of another scope's cache name.
const OURS = `woundbook:${scope} `;
const CACHE = OURS + RELEASE;

/** `addAll` stores all or nothing, and the digests fail it while a release is half published. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  const requests = Object.entries(FILES).map(
    ([path, integrity]) => new Request(scope + path, { integrity, cache: "reload" }),
  );
  try {
    await cache.addAll(requests);
  } catch (error) {
    if ((await cache.keys()).length === 0) await caches.delete(CACHE);
    throw error;
  }
}

async function dropOtherReleases() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(stale.map((name) => caches.delete(name)));
}

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer(event, path) {
  const stored = await caches.match(scope + path, { cacheName: CACHE, ignoreVary: true });
  if (stored) return LIVE_RELOAD ? fetch(event.request).catch(() => stored) : stored;
  // Another app on this origin may have emptied every cache.
  if (event.request.mode === "navigate") event.waitUntil(storeRelease().catch(() => {}));
  return fetch(event.request);
}

worker.addEventListener("install", (event) => {
  if (LIVE_RELOAD) worker.skipWaiting();
  event.waitUntil(storeRelease());
});

worker.addEventListener("activate", (event) => {
  event.waitUntil(dropOtherReleases().then(() => worker.clients.claim()));
});

worker.addEventListener("message", (event) => {
  if (event.data === "activate") worker.skipWaiting();
});

worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const address = origin + pathname;
  if (event.request.method !== "GET" || !address.startsWith(scope)) return;
  const path = address.slice(scope.length).replace(/^index\.html$/, "");
  if (Object.hasOwn(FILES, path)) event.respondWith(answer(event, path));
});
