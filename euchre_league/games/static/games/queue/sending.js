// Sends what waits, in order. A request holds only for the version of the game that it was worked
// out from, so it is safe to send twice or late, and two tabs need not take turns.

/** @import { Deed, Kept, Refusal } from "../types" */

import { amend, refuse, seen, settle } from "./changes.js";
import { moveWaiting } from "./moved.js";
import { changeGame, readGame } from "./server.js";
import { namingDealer, stepFor } from "./steps.js";
import { current, everyGame, update } from "./store.js";

/** Games whose next deed waits for the network, and not for a person. */
export const sendable = () =>
  everyGame().filter(({ waiting }) => waiting[0] && !waiting[0].refusal);

/** @returns {Promise<number | null>} null if all went, else the least time to wait */
export async function sendAll() {
  const waits = await Promise.all(sendable().map((kept) => sendGame(kept.id)));
  const failed = waits.filter((wait) => wait !== null);
  return failed.length ? Math.max(...failed) : null;
}

/** @param {string} id */
async function sendGame(id) {
  for (;;) {
    const kept = current(id);
    const deed = kept.waiting[0];
    if (!deed || deed.refusal) return null;
    const { request, question } = stepFor(kept, deed);
    if (request && !deed.tried) {
      // Noted first, so that an undo from now on knows that the server may have the hand.
      await update(id, (now) => amend(now, deed.key, { tried: true }));
      continue;
    }
    const wait = await (request ? send(kept, deed, request) : conclude(kept, deed, question));
    if (wait !== null) return wait;
  }
}

/** @param {Kept} kept @param {Deed} deed @param {[string, string, object?]} request */
async function send(kept, deed, [method, path, body]) {
  const { id, etag } = kept;
  // A yes covers only what the question listed.
  const query = deed.confirmed === etag ? "?drop_later=true" : "";
  const { saved, refusal, wait } = await changeGame(id, etag, method, path + query, body);
  if (refusal) return conclude(kept, deed, refusal);
  if (!saved) return wait || 0;
  await update(id, (now) => settle(seen(now, saved, etag), deed));
  return null;
}

/**
 * End a deed, or leave it to a person, unless the game has moved on and it needs working out again.
 * @param {Kept} kept @param {Deed} deed @param {Refusal} [refusal]
 * @returns {Promise<number | null>} the time to wait, if the server was not reached
 */
async function conclude({ id, etag }, deed, refusal) {
  const read = await readGame(id, etag);
  const { saved } = read;
  if (read.refusal?.moved_to) return moveWaiting(id, read.refusal.moved_to);
  if (read.wait !== undefined || (refusal?.code === "stale" && read.unchanged)) return read.wait || 0;
  const reason = read.refusal || refusal;
  await update(id, (now) => {
    if (saved && saved.etag !== etag) return seen(now, saved, etag);
    // The server knows this hand's id, so it arrived before the seats changed.
    if (!reason || reason.field === "id") return settle(now, deed);
    // A call such as a stuck dealer's fits only the dealer that the phone showed.
    const { hand } = reason.status === 400 ? namingDealer(deed) : deed;
    return hand === deed.hand ? refuse(now, deed.key, reason) : amend(now, deed.key, { hand });
  });
  return null;
}
