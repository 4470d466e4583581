// Reads a queue that an earlier release left, whose changes had a `target` and knew only numbers.

/** @import { LocalGame } from "../types" */

import { add, addDealer, addHand, takeBack } from "./updates.js";
import { linesOf } from "./lines.js";

/** What the phone showed is taken from the game as it last saw it. @param {any} stored @returns {LocalGame} */
export function upgraded(stored) {
  if (stored.aliases && !stored.waiting.some((/** @type {any} */ change) => change.target))
    return stored;
  const { dealer, ...old } = stored;
  const { players } = old.game;
  const undone = old.undone.map((/** @type {object} */ each) => ({ players, ...each }));
  /** @type {LocalGame} */
  let local = { aliases: {}, ...old, undone, waiting: [] };
  /** @param {number} index */
  const idBefore = (index) => (index ? linesOf(local)[index - 1]?.id || "unknown" : "");

  for (const { target, ...change } of old.waiting) {
    const lines = linesOf(local);
    const at = lines.findIndex((line) => line.id === target);
    if (!target) {
      local = add(local, change);
    } else if (change.verb === "record") {
      local = addHand(local, { ...change, players, after: idBefore(change.hand.number - 1) });
    } else if (change.verb === "correct") {
      const hand = { ...change.hand, number: at + 1 || lines.length + 1 };
      const undoes = [{ id: target, hand: lines[at]?.hand || {}, players }];
      local = add(local, { ...change, verb: "record", hand, players, after: idBefore(at), undoes });
    } else if (at >= 0) {
      local = takeBack(local, lines[at], { ...change, players, after: idBefore(at) });
    }
  }
  if (dealer?.number !== linesOf(local).length + 1) return local;
  const words = players[dealer.seat].name;
  const [hand, after] = [{ dealer: dealer.seat }, idBefore(dealer.number - 1)];
  return addDealer(local, { key: `dealer ${after}`, verb: "dealer", words, hand, players, after });
}
