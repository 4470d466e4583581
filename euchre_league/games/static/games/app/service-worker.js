// The service worker's cache: this release's files, and the tables last opened.
// A page always comes from the server if it answers, and names its files by their hash, so new
// pages never get old code. Nothing else is kept, so no key ever is.

/** @type {any} `release` is set by the view of /service-worker.js. */
const worker = self;
const TABLE = /^\/g\/[0-9a-f-]{36}\/$/;
const MOST_TABLES = 20;
const TIMEOUT = 4000;

const ourCache = () => caches.open(worker.release.name);
/** @param {string} path */
const cached = async (path) => (await ourCache()).match(path, { ignoreVary: true });

worker.addEventListener("install", (/** @type {any} */ event) => {
  const { files, offline } = worker.release;
  const filled = ourCache().then((cache) => cache.addAll([...files, offline]));
  event.waitUntil(filled.then(() => worker.skipWaiting()));
});

worker.addEventListener("activate", (/** @type {any} */ event) => event.waitUntil(takeOver()));

worker.addEventListener("message", (/** @type {any} */ event) => {
  const path = new URL(event.source.url).pathname;
  if (TABLE.test(path)) event.waitUntil(keepOpenTable(event.data, path).catch(() => {}));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET" || /^\/(k|api)\//.test(path)) return;
  if (worker.release.files.includes(path)) {
    event.respondWith(cached(path).then((file) => file || fetch(request)));
  } else if (request.mode === "navigate") {
    const page = TABLE.test(path) ? table(event, path) : fetch(request);
    event.respondWith(
      page.catch(async () => (await cached(worker.release.offline)) || Response.error()),
    );
  }
});

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name !== worker.release.name);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * The kept page stands in when the server is down or slow.
 * @param {any} event @param {string} path
 */
async function table(event, path) {
  const copy = await cached(path);
  const fresh = fetchTable(event.request, path);
  if (!copy) return fresh;
  const answered = fresh.then((page) => (page.status >= 500 ? copy : page)).catch(() => copy);
  event.waitUntil(answered);
  return Promise.race([answered, new Promise((resolve) => setTimeout(resolve, TIMEOUT, copy))]);
}

/** @param {Request} request @param {string} path */
async function fetchTable(request, path) {
  const page = await fetch(request);
  await keepTable(page.clone(), path).catch(() => {}); // A full disk must not stop the game.
  return page;
}

/** It gets another page's headers, for their security policy. @param {string} html @param {string} path */
async function keepOpenTable(html, path) {
  const headers = new Headers((await cached(worker.release.offline))?.headers);
  headers.delete("Content-Encoding");
  headers.delete("Content-Length");
  await keepTable(new Response(html, { headers }), path);
}

/** @param {Response} page @param {string} path */
async function keepTable(page, path) {
  const cache = await ourCache();
  const text = await page.clone().text();
  const { name, files } = worker.release;
  // A proxy's own 404 names none of our files.
  if (page.status === 404 && files.some((/** @type {string} */ file) => text.includes(file))) {
    await cache.delete(path, { ignoreVary: true });
  }
  // A page of a later release needs files that this worker lacks.
  if (page.status !== 200 || page.redirected || !text.includes(name)) return;
  await cache.put(path, page);
  const tables = (await cache.keys()).filter((each) => TABLE.test(new URL(each.url).pathname));
  await Promise.all(tables.slice(0, -MOST_TABLES).map((each) => cache.delete(each)));
}
