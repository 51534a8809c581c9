// Keeps Nonet working offline. The build puts `RELEASE` above this.
//
// Each release has a cache of its own, and serves nothing until that cache is complete. Every open
// page is pinned to the release that it started on, so a new service worker can take over at once:
// a game in progress keeps its own files, and only the next start gets the new ones.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const ROOT = worker.registration.scope;

// Other sites, and other copies of Nonet, may share this origin's caches.
const CACHE_PREFIX = `nonet:${new URL(ROOT).pathname}:`;
const CACHE = CACHE_PREFIX + RELEASE.id;

// A pin is an empty entry in a release's cache, named after a page or worker that runs on it.
// Unlike a variable, it outlives this script, which the browser stops whenever it is idle.
const PINS = `${ROOT}.pins/`;

// The manifest's share target, and the cache in which that page looks for what was shared.
const IMPORT_PAGE = `${ROOT}open/`;
const INBOX = `nonet-inbox:${new URL(ROOT).pathname}`;

// `languages.js` keeps an entry in this cache for each language that the player has used.
const USED_LANGUAGES = `nonet-languages:${new URL(ROOT).pathname}`;

worker.addEventListener("install", (event) => {
  event.waitUntil(downloadMissingFiles().then(() => worker.skipWaiting()));
});

// Activation must not wait for this. Every request waits for activation, and Firefox adopts a
// worker only when it is idle, so one that is fetching its script would hang the whole site.
worker.addEventListener("activate", adoptOpenPages);

worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && event.request.url.startsWith(ROOT)) {
    const kept = () => (event.request.mode === "navigate" ? servePage(event) : serveFile(event));
    // A developer's reload must show the last edit.
    event.respondWith(RELEASE.isDebug ? fetch(event.request).catch(kept) : kept());
  } else if (event.request.method === "POST" && event.request.url === IMPORT_PAGE) {
    event.respondWith(receiveShare(event.request));
  }
});

// A page that has started asks two things. It is told at once whether it is out of date, as a
// boolean, and then whether the offline copy is "complete" or "incomplete".
worker.addEventListener("message", (event) => {
  const page = /** @type {Client} */ (event.source);
  const isOutdated = releaseOf(page.id).then((release) => page.postMessage(release !== CACHE));
  const isComplete = downloadMissingFiles().then(
    () => page.postMessage("complete"),
    () => page.postMessage("incomplete"),
  );
  event.waitUntil(Promise.allSettled([isOutdated, isComplete, deleteUnusedReleases()]));
});

/** Fills this release's cache, storing nothing unless every file arrives intact. */
async function downloadMissingFiles() {
  const downloads = (await wantedFiles()).map(async ([path, integrity]) => {
    const url = ROOT + path;
    if (await caches.match(url, { cacheName: CACHE, ignoreVary: true })) return [];
    // The browser's own cache saves a second download, unless its copy is another release's.
    const response = await fetch(url, { integrity }).catch(() =>
      fetch(url, { integrity, cache: "reload" }),
    );
    return [{ url, response }];
  });
  const files = (await Promise.all(downloads)).flat();
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ url, response }) => cache.put(url, response)));
}

/** The release's files, without the languages that the player is known not to use. */
async function wantedFiles() {
  const used = (await (await caches.open(USED_LANGUAGES)).keys()).map(relativePath);
  return Object.entries(RELEASE.files).filter(([path]) => {
    const language = path.match(/^(?:locales-\w+\/|manifest-)([\w-]+)/)?.[1];
    return !language || used.length === 0 || used.includes(language);
  });
}

/** Takes the pages that came from the network, so that a first visit goes on working offline. */
async function adoptOpenPages() {
  await worker.clients.claim();
  for (const { id } of await worker.clients.matchAll({ type: "all" })) {
    await pin(id, await releaseOf(id));
  }
}

/** @param {FetchEvent} event */
async function servePage(event) {
  const path = relativePath(event.request).replace(/index\.html$/, "");
  const isOurs = RELEASE.routes.some((route) => route === path || route === `${path}/`);
  const page = isOurs && (await caches.match(ROOT, { cacheName: CACHE, ignoreVary: true }));
  if (!page) return fetch(event.request);
  event.waitUntil(pin(event.resultingClientId, CACHE));
  return page;
}

/** @param {FetchEvent} event */
async function serveFile(event) {
  const cacheName = await releaseOf(event.clientId);
  // A worker runs on the release of the page that starts it.
  await pin(event.resultingClientId, cacheName);
  const url = ROOT + relativePath(event.request);
  return (await caches.match(url, { cacheName, ignoreVary: true })) ?? fetch(event.request);
}

/** @param {Request} request */
async function receiveShare(request) {
  try {
    await (await caches.open(INBOX)).put(`${ROOT}shared`, new Response(await request.formData()));
  } catch {
    // The page finds nothing, and says so.
  }
  return Response.redirect(`${IMPORT_PAGE}#shared`, 303);
}

/** @param {Request} request */
function relativePath(request) {
  return request.url.slice(ROOT.length).replace(/[?#].*/, "");
}

/**
 * @param {string} client Empty for a request that starts no page or worker.
 * @param {string} cacheName
 */
async function pin(client, cacheName) {
  if (!client) return;
  const cache = await caches.open(cacheName);
  // Full storage must not stop the files that are already there from being served.
  await cache.put(PINS + client, new Response()).catch(() => {});
}

/**
 * The cache of the release that a page or worker runs on.
 * @param {string} client
 */
async function releaseOf(client) {
  for (const cacheName of await ourCaches()) {
    if (await caches.match(PINS + client, { cacheName })) return cacheName;
  }
  return CACHE;
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
}

/** Drops the pins of closed pages, and the other releases that this leaves with none. */
async function deleteUnusedReleases() {
  for (const cacheName of await ourCaches()) {
    const cache = await caches.open(cacheName);
    let inUse = cacheName === CACHE;
    for (const { url } of await cache.keys()) {
      if (!url.startsWith(PINS)) continue;
      if (await worker.clients.get(url.slice(PINS.length))) inUse = true;
      else await cache.delete(url);
    }
    // A release that is being installed has no pins yet, but must stay.
    const { installing, waiting } = worker.registration;
    if (!inUse && !installing && !waiting) await caches.delete(cacheName);
  }
}
