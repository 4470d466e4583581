// What this phone keeps of each game, in IndexedDB, shared by its tabs and its service worker.
// A change is a pure function. It shows at once, and then runs again inside a transaction on
// what is stored, so that two tabs can't overwrite each other.

/** @import { Kept } from "../types" */
/** @typedef {(kept: Kept) => Kept | undefined} Change Given undefined if the game is new here. */

/** @type {Map<string, Kept | undefined>} */
let known = new Map();
/** @type {{id: string, change: Change}[]} */
let unsettled = [];
/** @type {(() => void)[]} */
const listeners = [];
/** @type {Promise<IDBDatabase> | undefined} */
let connection;
const otherTabs = "BroadcastChannel" in self ? new BroadcastChannel("euchre") : undefined;
otherTabs?.addEventListener("message", () => refresh());

let durable = true;
/** False once the browser has refused to store. From then on, this page's memory is all. */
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

export const everyGame = () => [...known.keys()].map(current).filter(Boolean);

/** Whether a change is on screen that is not yet on disk. */
export const writing = () => unsettled.length > 0;

/** @param {string} id @param {Change} change */
export async function update(id, change) {
  const entry = { id, change };
  unsettled.push(entry);
  // Begun before anyone is told, so that a change made in answer is stored after this one.
  const storing = transact("readwrite", (games, done) => {
    const read = games.get(id);
    read.onsuccess = () => {
      const kept = change(read.result || known.get(id));
      if (kept) games.put(kept);
      else games.delete(id);
      done(kept);
    };
  });
  notify();
  const stored = await storing;
  known.set(id, durable ? stored : change(/** @type {Kept} */ (known.get(id))));
  unsettled = unsettled.filter((each) => each !== entry);
  otherTabs?.postMessage(id);
  notify();
  return /** @type {Kept} */ (known.get(id));
}

export async function refresh() {
  /** @type {Kept[]} */
  const stored = await transact("readonly", (games, done) => {
    const read = games.getAll();
    read.onsuccess = () => done(read.result);
  });
  if (durable) known = new Map([...known, ...new Map(stored.map((kept) => [kept.id, kept]))]);
  notify();
}

/**
 * Tries twice, since Safari drops the connection of a tab that has slept.
 * @param {IDBTransactionMode} mode
 * @param {(games: IDBObjectStore, done: (value: any) => void) => void} work
 * @returns {Promise<any>}
 */
async function transact(mode, work) {
  for (let tries = 0; durable && tries < 2; tries++) {
    try {
      const database = await (connection = connection || open());
      return await new Promise((resolve, reject) => {
        const transaction = database.transaction("games", mode, { durability: "strict" });
        transaction.onabort = reject;
        work(transaction.objectStore("games"), (value) => {
          transaction.oncomplete = () => resolve(value);
        });
      });
    } catch {
      connection = undefined;
    }
  }
  durable = false;
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("euchre", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
  });
}
