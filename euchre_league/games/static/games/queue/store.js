// What this phone keeps of each game, in IndexedDB, shared by its tabs and its service worker.
// A change is a pure function. It shows at once, and then runs again inside a transaction on
// what is stored, so that two tabs can't overwrite each other. While the browser refuses to store,
// changes stay in memory, where they are shown and sent as usual, and storing is tried again.

/** @import { Kept } from "../types" */
/** @typedef {(kept: Kept) => Kept | undefined} Change Given undefined if the game is new here. */

import { transact } from "./database.js";
import { upgraded } from "./upgrade.js";

// Nothing waits longer than this for the disk.
const PATIENCE = 1500;
const TRY_AGAIN_AFTER = 1000;

/** @type {Map<string, Kept | undefined>} */
let known = new Map();
/** @type {{id: string, change: Change}[]} */
let unsettled = [];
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
  let kept = /** @type {Kept} */ (known.get(id));
  for (const each of unsettled) if (each.id === id) kept = /** @type {Kept} */ (each.change(kept));
  return kept;
}

export const everyGame = () =>
  [...new Set([...known.keys(), ...unsettled.map(({ id }) => id)])].map(current).filter(Boolean);

/** Whether a change is on screen that is not yet on disk. */
export const writing = () => unsettled.length > 0;

/** How many of a game's waiting deeds the browser has failed to store. @param {string} id */
export function unkept(id) {
  const stored = new Set(known.get(id)?.waiting.map((deed) => deed.key));
  return durable ? 0 : current(id).waiting.filter((deed) => !stored.has(deed.key)).length;
}

/** Resolves once the change is stored, or is known not to be. @param {string} id @param {Change} change */
export async function update(id, change) {
  unsettled.push({ id, change });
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
  const timer = setTimeout(report, PATIENCE, false);
  await new Promise((resolve) => waiters.push(() => resolve(undefined)));
  clearTimeout(timer);
}

/** Tell everyone how storing went. @param {boolean} stored */
function report(stored) {
  durable = stored;
  if (!stored || (!unread && !unsettled.length)) waiters.splice(0).forEach((resolve) => resolve());
  notify();
}

/** Stores all that is unsettled, one transaction at a time. */
async function keepTrying() {
  await undefined; // Changes that are begun together are stored together.
  while (unread || unsettled.length) {
    // Twice, since Safari drops the connection of a tab that has slept.
    report((await storeAll()) || (await storeAll()));
    if (!durable) await new Promise((resolve) => setTimeout(resolve, TRY_AGAIN_AFTER));
  }
  running = undefined;
}

/** Returns whether it worked. */
async function storeAll() {
  const [batch, readAll] = [[...unsettled], unread];
  const ids = new Set(batch.map(({ id }) => id));
  /** @type {typeof known} */
  const found = new Map();
  unread = false;
  try {
    await transact(ids.size ? "readwrite" : "readonly", (games) => {
      if (readAll) {
        const read = games.getAll();
        read.onsuccess = () => read.result.forEach((kept) => found.set(kept.id, upgraded(kept)));
      }
      for (const id of ids) {
        const read = games.get(id);
        read.onsuccess = () => {
          let kept = read.result ? upgraded(read.result) : known.get(id);
          for (const each of batch) if (each.id === id) kept = each.change(/** @type {Kept} */ (kept));
          if (kept) games.put(kept);
          else games.delete(id);
          found.set(id, kept);
        };
      }
    });
  } catch {
    unread = unread || readAll;
    return false;
  }
  known = new Map([...known, ...found]);
  unsettled = unsettled.slice(batch.length);
  if (ids.size) otherTabs?.postMessage("changed");
  return true;
}
