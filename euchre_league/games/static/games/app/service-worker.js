// The service worker. It keeps this release's files, the offline page and the tables last opened,
// and sends what waits when no page is open. A page always comes from the server if it answers,
// and names its files by their hash, so new pages never get old code. No key is ever kept.

import { sendAll } from "../queue/send.js";
import { current, isDurable, refresh } from "../queue/store.js";
import { PATIENCE, SHELL, routeOf } from "./routes.js";

/** @type {any} `release` is set by the view of /service-worker.js. */
const worker = self;
const TABLE = /^\/g\/[0-9a-f-]{36}\/$/;
const MOST_TABLES = 20;

const ourCache = () => caches.open(worker.release.name);
/** @param {string} path */
const cached = async (path) => (await ourCache()).match(path, { ignoreVary: true });

export function startWorker() {
  /** @param {string} name @param {(event: any) => Promise<unknown>} work */
  const on = (name, work) =>
    worker.addEventListener(name, (/** @type {any} */ event) => event.waitUntil(work(event)));
  on("install", install);
  on("activate", takeOver);
  on("message", ({ data }) => keepOpenTable(data).catch(() => {}));
  on("sync", deliver);
  worker.addEventListener("fetch", respond);
}

async function install() {
  /** @type {{url: string}[]} */
  const pages = await worker.clients.matchAll({ includeUncontrolled: true });
  // A first visit to a table fetches the offline page later, and the table can stand in for it.
  const atTable = pages.every(({ url }) => TABLE.test(new URL(url).pathname));
  const shell = atTable && !worker.registration.active ? [] : [SHELL];
  await (await ourCache()).addAll([...worker.release.files, ...shell]);
  await worker.skipWaiting();
}

async function takeOver() {
  const old = (await caches.keys()).filter((name) => name !== worker.release.name);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function deliver() {
  await refresh();
  // A failure is how the browser is asked to try again later.
  if ((await sendAll()) !== null || !isDurable()) throw new Error("Hands are still waiting.");
}

/** @param {any} event */
function respond(event) {
  const { request } = event;
  const path = new URL(request.url).pathname;
  if (request.method !== "GET" || /^\/(k|api)\//.test(path)) return;
  if (worker.release.files.includes(path)) {
    event.respondWith(cached(path).then((file) => file || fetch(request)));
  } else if (request.mode === "navigate") {
    event.respondWith(page(event, path));
  } else if (path === SHELL) {
    event.respondWith(fetchPage(request, path));
  }
}

/**
 * A kept page stands in when the server is down. If it can do the page's job, it also does when
 * the server is slow or failing.
 * @param {any} event @param {string} path
 */
async function page(event, path) {
  const fresh = fetchPage(event.request, path);
  event.waitUntil(fresh.catch(() => {}));
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh, late]).catch(() => {});
  if (answer instanceof Response && answer.status < 500) return answer;
  const own = await cached(path);
  const copy = own || (await cached(SHELL)) || (await anyTable());
  if (!copy) return fresh;
  return own || (await canShow(event.request.url)) ? copy : fresh.catch(() => copy);
}

/** Whether the offline page has a screen for this address. @param {string} address */
async function canShow(address) {
  const { screen, game } = routeOf(address);
  if (screen && game) await refresh();
  return screen && (!game || current(game)?.setup);
}

async function anyTable() {
  const [table] = await keptTables();
  return table && cached(table.url);
}

const keptTables = async () =>
  (await (await ourCache()).keys()).filter((each) => TABLE.test(new URL(each.url).pathname));

/** @param {Request} request @param {string} path */
async function fetchPage(request, path) {
  const answer = await fetch(request);
  if (path === SHELL || TABLE.test(path)) {
    await keep(answer.clone(), path).catch(() => {}); // A full disk must not stop the game.
  }
  return answer;
}

/** Keep a table that loaded before this worker took over. @param {{html: string, path: string}} page */
async function keepOpenTable({ html, path }) {
  if (TABLE.test(path)) await keep(new Response(html, { headers: worker.release.headers }), path);
}

/** @param {Response} answer @param {string} path */
async function keep(answer, path) {
  const cache = await ourCache();
  const text = await answer.clone().text();
  const { name, files } = worker.release;
  // A proxy's own 404 names none of our files.
  if (answer.status === 404 && files.some((/** @type {string} */ file) => text.includes(file))) {
    await cache.delete(path, { ignoreVary: true });
  }
  // A page of a later release needs files that this worker lacks.
  if (answer.status !== 200 || answer.redirected || !text.includes(name)) return;
  await cache.put(path, answer);
  const tables = await keptTables();
  await Promise.all(tables.slice(0, -MOST_TABLES).map((each) => cache.delete(each)));
}
