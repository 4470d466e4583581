// Sends what waits, in order. A request holds only for the version of the game that it was worked
// out from, so it is safe to send twice or late, and two tabs need not take turns.

/** @import { Change, LocalGame, Refusal } from "../types" */

import { amend, refuse, seen, settle } from "./updates.js";
import { moveWaiting } from "./moved-game.js";
import { changeGame, readGame } from "./api.js";
import { namingDealer, stepFor } from "./requests.js";
import { isUnsent } from "./new-game.js";
import { withIds } from "./seat-changes.js";
import { awaitsEarlierGame, sendStart } from "./send-start.js";
import { current, everyGame, update } from "./store.js";

/** Games whose next change waits for the network, and not for a person. */
export const sendable = () =>
  everyGame().filter(
    (local) => local.waiting[0] && !local.waiting[0].refusal && !awaitsEarlierGame(local),
  );

/** @returns {Promise<number | null>} null if all went, else the least time to wait */
export async function sendAll() {
  const begun = sendable().filter((local) => !isUnsent(local));
  const waits = await Promise.all(begun.map((local) => sendGame(local.id)));
  // New games arrive one at a time, in the order in which they were played.
  for (let wait = null; wait === null; waits.push(wait)) {
    const [next] = sendable()
      .filter(isUnsent)
      .sort((a, b) => Date.parse(a.game.played_at) - Date.parse(b.game.played_at));
    if (!next) break;
    wait = await sendGame(next.id);
  }
  const failed = waits.filter((wait) => wait !== null);
  return failed.length ? Math.max(...failed) : null;
}

/** @param {string} id */
async function sendGame(id) {
  for (;;) {
    const local = current(id);
    const change = local?.waiting[0];
    if (!change || change.refusal) return null;
    if (change.verb === "start") {
      const wait = await sendStart(local, change);
      if (wait !== null) return wait;
      continue;
    }
    const { request, question } = stepFor(local, change);
    if (request && !change.tried) {
      // Noted first, so that an undo from now on knows that the server may have the hand.
      await update(id, (now) => amend(now, change.key, { tried: true }));
      continue;
    }
    const wait = await (request ? send(local, change, request) : conclude(local, change, question));
    if (wait !== null) return wait;
  }
}

/** @param {LocalGame} local @param {Change} change @param {[string, string, object?]} request */
async function send(local, change, [method, path, body]) {
  const { id, etag } = local;
  // A yes covers only what the question listed.
  const query = change.confirmed === etag ? "?drop_later=true" : "";
  const { saved, refusal, wait } = await changeGame(id, etag, method, path + query, body);
  if (refusal) return conclude(local, change, refusal);
  if (!saved) return wait || 0;
  await update(id, (now) => done(seen(now, saved, etag), change));
  return null;
}

/** @param {LocalGame} local @param {Change} change */
const done = (local, change) => withIds(settle(local, change), change.seated || []);

/**
 * End a change, or leave it to a person, unless the game has moved on and it needs working out again.
 * @param {LocalGame} local @param {Change} change @param {Refusal} [refusal]
 * @returns {Promise<number | null>} the time to wait, if the server was not reached
 */
async function conclude({ id, etag }, change, refusal) {
  const read = await readGame(id, etag);
  const { saved } = read;
  if (read.refusal?.moved_to) return moveWaiting(id, read.refusal.moved_to);
  if (read.wait !== undefined || (refusal?.code === "stale" && read.unchanged))
    return read.wait || 0;
  const reason = read.refusal || refusal;
  await update(id, (now) => {
    if (saved && saved.etag !== etag) return seen(now, saved, etag);
    // The server knows this hand's id, so it arrived before the seats changed.
    if (!reason || reason.field === "id") return done(now, change);
    // A call such as a stuck dealer's fits only the dealer that the phone showed.
    const { hand } = reason.status === 400 ? namingDealer(change) : change;
    return hand === change.hand
      ? refuse(now, change.key, reason)
      : amend(now, change.key, { hand });
  });
  return null;
}
