// IndexedDB as promises that always end. Safari's can fail, or never answer, and then work again.

const GIVE_UP_AFTER = 5000;

/** @type {IDBDatabase | undefined} */
let database;

/**
 * Resolves once the work is on disk. If it rejects, none of the work is.
 * @param {IDBTransactionMode} mode @param {(games: IDBObjectStore) => void} work
 */
export async function transact(mode, work) {
  let timer = 0;
  try {
    database = database || (await open());
    const transaction = database.transaction("games", mode, { durability: "strict" });
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = reject;
      timer = setTimeout(() => {
        try {
          reject(transaction.abort());
        } catch {
          // It is too late to abort one that is being written.
        }
      }, GIVE_UP_AFTER);
      work(transaction.objectStore("games"));
    });
  } catch (error) {
    database = undefined;
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("euchre", 1);
    request.onupgradeneeded = () => request.result.createObjectStore("games", { keyPath: "id" });
    request.onsuccess = () => resolve(request.result);
    request.onerror = reject;
    setTimeout(reject, GIVE_UP_AFTER);
  });
}
