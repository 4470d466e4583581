// When a night's round is taken back and started again, each table gets a new game.

import { add, seen } from "./updates.js";
import { readGame } from "./api.js";
import { current, isDurable, update } from "./store.js";

/**
 * Pass what waits to the game that replaced its own, where a person decides on it.
 * @param {string} from @param {string} to
 * @returns {Promise<number | null>} the time to wait, if the server was not reached
 */
export async function moveWaiting(from, to) {
  const { saved, wait } = await readGame(to, "");
  const { waiting, title } = current(from);
  // Hands that are only in this page's memory stay where it shows them.
  if (!saved || (waiting.length && !isDurable())) return wait || 0;
  const isMoving = (/** @type {{key: string}} */ change) =>
    waiting.some(({ key }) => key === change.key);
  // Begun together, so that both are stored or neither is.
  await Promise.all([
    update(to, (local) => {
      const moved = waiting.map((change) => ({ ...change, moved: true, refusal: undefined }));
      const next = { title, ...seen(local, saved) };
      return next.waiting.some(isMoving) ? next : moved.reduce(add, next);
    }),
    update(from, (local) => ({
      ...local,
      scoredHere: false,
      waiting: local.waiting.filter((change) => !isMoving(change)),
    })),
  ]);
  return null;
}
