// The service worker's cache: this release's files, and the tables last opened.
// A page always comes from the server if it answers, and names its files by their hash, so new
// pages never get old code. Nothing else is kept, so no key ever is.

/** @type {any} `release` is set by the view of /service-worker.js. */
const worker = self;
const TABLE = /^\/g\/[0-9a-f-]{36}\/$/;
const MOST_TABLES = 20;
const PATIENCE = 4000;

const ours = () => caches.open(worker.release.name);
/** @param {string} path */
const kept = async (path) => (await ours()).match(path, { ignoreVary: true });

worker.addEventListener("install", (/** @type {any} */ event) => {
  const { files, offline } = worker.release;
  const filled = ours().then((cache) => cache.addAll([...files, offline]));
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
    event.respondWith(kept(path).then((file) => file || fetch(request)));
  } else if (request.mode === "navigate") {
    const page = TABLE.test(path) ? table(event, path) : fetch(request);
    event.respondWith(
      page.catch(async () => (await kept(worker.release.offline)) || Response.error()),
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
  const copy = await kept(path);
  const fresh = fetchTable(event.request, path);
  if (!copy) return fresh;
  const answered = fresh.then((page) => (page.status >= 500 ? copy : page)).catch(() => copy);
  event.waitUntil(answered);
  return Promise.race([answered, new Promise((resolve) => setTimeout(resolve, PATIENCE, copy))]);
}

/** @param {Request} request @param {string} path */
async function fetchTable(request, path) {
  const page = await fetch(request);
  await keepTable(page.clone(), path).catch(() => {}); // A full disk must not stop the game.
  return page;
}

/** It gets another page's headers, for their security policy. @param {string} html @param {string} path */
async function keepOpenTable(html, path) {
  const headers = new Headers((await kept(worker.release.offline))?.headers);
  headers.delete("Content-Encoding");
  headers.delete("Content-Length");
  await keepTable(new Response(html, { headers }), path);
}

/** @param {Response} page @param {string} path */
async function keepTable(page, path) {
  const cache = await ours();
  const text = await page.clone().text();
  // Not a proxy's page, and not one of a later release, whose files this worker lacks.
  if (!text.includes(worker.release.name)) return;
  if (page.status === 404) await cache.delete(path, { ignoreVary: true });
  if (page.status !== 200 || page.redirected) return;
  await cache.put(path, page);
  const tables = (await cache.keys()).filter((each) => TABLE.test(new URL(each.url).pathname));
  await Promise.all(tables.slice(0, -MOST_TABLES).map((each) => cache.delete(each)));
}
