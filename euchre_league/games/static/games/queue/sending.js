// Sends what waits, in order. Each deed is safe to send twice, so two tabs need not take turns.

/** @import { Deed } from "../types" */

import { amend, refuse, seen, without } from "./changes.js";
import { changeGame, readGame } from "./server.js";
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
    const next = current(id).waiting[0];
    if (!next || next.refusal) return null;
    // Noted first, so that an undo from now on knows that the server may have the hand.
    const kept = next.tried
      ? current(id)
      : await update(id, (kept) => amend(kept, next.key, { tried: true }));
    const deed = kept.waiting[0];
    if (deed?.key !== next.key) continue;
    const { saved, refusal, wait } = await send(id, deed);
    if (saved) {
      await update(id, (now) => without(seen(now, saved, kept.etag), deed.key));
    } else if (refusal) {
      // Whoever decides needs the other phone's hand beside this one's.
      const { saved: theirs, wait } = await readGame(id, "");
      if (wait !== undefined) return wait;
      await update(id, (now) =>
        refuse(theirs ? seen(now, theirs, kept.etag) : now, deed.key, refusal),
      );
    } else {
      return wait || 0;
    }
  }
}

/** @param {string} id @param {Deed} deed */
function send(id, { verb, hand, target, confirmed }) {
  const query = confirmed ? "?drop_later=true" : "";
  if (verb === "record") return changeGame(id, "POST", `hands/${query}`, hand);
  if (verb === "correct") return changeGame(id, "PUT", `hands/${target}/${query}`, hand);
  if (verb === "remove") return changeGame(id, "DELETE", `hands/${target}/${query}`);
  return changeGame(id, "POST", `${verb}/${query}`);
}
