// Follows the game on the server, by polling with its ETag.

import { seen } from "../queue/updates.js";
import { moveWaiting } from "../queue/moved-game.js";
import { isUnsent } from "../queue/new-game.js";
import { sendNow } from "../queue/retry.js";
import { readGame, siteStatus } from "../queue/api.js";
import { current, update, writing } from "../queue/store.js";
import { onWake } from "../queue/wake.js";
import { reasonFor } from "../words.js";
import { shown } from "./shown.js";

// With the round trip, a watcher stays within two seconds.
const EVERY = 1500;
const EVERY_WHEN_HIDDEN = 20000;

export const link = { reached: true, refusal: "" };

/** With no game that the server has, only asks whether it answers. @param {string} id @returns {ReturnType<typeof readGame>} */
async function read(id) {
  const local = current(id);
  if (local && !isUnsent(local)) return readGame(id, local.etag);
  return { unchanged: Boolean((await siteStatus())?.release) };
}

/** @param {(cameBack: boolean) => void} polled */
export function watch(polled) {
  let timer = 0;
  let latest = 0;
  async function poll() {
    const turn = ++latest;
    clearTimeout(timer);
    const [started, { id }] = [performance.now(), shown];
    const etag = current(id)?.etag;
    const { saved, unchanged, refusal, wait } = await read(id);
    // A phone that wakes asks again, and doesn't wait for a request that slept with it.
    if (turn !== latest) return;
    if (saved) await update(id, (local) => seen(local, saved, etag));
    const reached = Boolean(saved || unchanged);
    const cameBack = reached && !link.reached;
    Object.assign(link, { reached, refusal: refusal ? reasonFor(refusal) : "" });
    if (refusal?.moved_to && (await moveWaiting(id, refusal.moved_to)) === null) {
      // Leaving the page would lose whatever is not yet on disk.
      const safe = !writing() || !current(refusal.moved_to)?.waiting.length;
      if (safe) return location.replace(`/g/${refusal.moved_to}/`);
    }
    if (turn !== latest) return;
    const pause = (document.hidden ? EVERY_WHEN_HIDDEN : EVERY) - (performance.now() - started);
    timer = setTimeout(poll, Math.max(pause, wait || 0));
    if (cameBack) sendNow();
    polled(cameBack);
  }
  onWake(poll);
  addEventListener("online", poll);
  addEventListener("gamechange", poll);
  poll();
}
