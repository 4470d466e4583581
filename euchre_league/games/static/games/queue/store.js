// What this phone keeps of each game, in IndexedDB, shared by its tabs and its service worker.
// An update is a pure function. It shows at once, and then runs again inside a transaction on
// what is stored, so that two tabs can't overwrite each other. While the browser refuses to store,
// updates stay in memory, where they are shown and sent as usual, and storing is tried again.

/** @import { LocalGame } from "../types" */
/** @typedef {(local: LocalGame) => LocalGame | undefined} Update Given undefined if the game is new here. */

import { transact } from "./database.js";
import { upgraded } from "./upgrade.js";

// Nothing waits longer than this for the disk.
const TIMEOUT = 1500;
const TRY_AGAIN_AFTER = 1000;

/** @type {Map<string, LocalGame | undefined>} */
let known = new Map();
/** @type {{id: string, apply: Update}[]} */
let pending = [];
/** @type {(() => void)[]} */
const listeners = [];
const otherTabs = "BroadcastChannel" in self ? new BroadcastChannel("euchre") : undefined;
otherTabs?.addEventListener("message", () => refresh());

/** @type {(() => void)[]} */
const waiters = [];
let unread = false;
let durable = true;
/** @type {Promise<void> | undefined} */
let running;

/** False while the browser fails to store. */
export const isDurable = () => durable;

/** @param {() => void} listener */
export const onChange = (listener) => void listeners.push(listener);
const notify = () => listeners.forEach((listener) => listener());

/** @param {string} id */
export function current(id) {
  let local = /** @type {LocalGame} */ (known.get(id));
  for (const each of pending)
    if (each.id === id) local = /** @type {LocalGame} */ (each.apply(local));
  return local;
}

export const everyGame = () =>
  [...new Set([...known.keys(), ...pending.map(({ id }) => id)])].map(current).filter(Boolean);

/** Whether an update is on screen that is not yet on disk. */
export const writing = () => pending.length > 0;

/** How many of a game's waiting changes the browser has failed to store. @param {string} id */
export function unstored(id) {
  const stored = new Set(known.get(id)?.waiting.map((change) => change.key));
  return durable ? 0 : current(id).waiting.filter((change) => !stored.has(change.key)).length;
}

/** Resolves once the update is stored, or is known not to be. @param {string} id @param {Update} apply */
export async function update(id, apply) {
  pending.push({ id, apply });
  const storing = synchronise();
  notify();
  await storing;
}

/** Read what other tabs have stored. */
export function refresh() {
  unread = true;
  return synchronise();
}

async function synchronise() {
  running = running || keepTrying();
  if (!durable) return;
  const timer = setTimeout(report, TIMEOUT, false);
  await new Promise((resolve) => waiters.push(() => resolve(undefined)));
  clearTimeout(timer);
}

/** Tell everyone how storing went. @param {boolean} stored */
function report(stored) {
  durable = stored;
  if (!stored || (!unread && !pending.length)) waiters.splice(0).forEach((resolve) => resolve());
  notify();
}

/** Stores all that is pending, one transaction at a time. */
async function keepTrying() {
  await undefined; // Updates that are begun together are stored together.
  while (unread || pending.length) {
    // Twice, since Safari drops the connection of a tab that has slept.
    report((await storeAll()) || (await storeAll()));
    if (!durable) await new Promise((resolve) => setTimeout(resolve, TRY_AGAIN_AFTER));
  }
  running = undefined;
}

/** Returns whether it worked. */
async function storeAll() {
  const [batch, readAll] = [[...pending], unread];
  const ids = new Set(batch.map(({ id }) => id));
  /** @type {typeof known} */
  const found = new Map();
  unread = false;
  try {
    await transact(ids.size ? "readwrite" : "readonly", (games) => {
      if (readAll) {
        const read = games.getAll();
        read.onsuccess = () => read.result.forEach((local) => found.set(local.id, upgraded(local)));
      }
      for (const id of ids) {
        const read = games.get(id);
        read.onsuccess = () => {
          let local = read.result ? upgraded(read.result) : known.get(id);
          for (const each of batch)
            if (each.id === id) local = each.apply(/** @type {LocalGame} */ (local));
          if (local) games.put(local);
          else games.delete(id);
          found.set(id, local);
        };
      }
    });
  } catch {
    unread = unread || readAll;
    return false;
  }
  known = new Map([...known, ...found]);
  pending = pending.slice(batch.length);
  if (ids.size) otherTabs?.postMessage("changed");
  return true;
}
