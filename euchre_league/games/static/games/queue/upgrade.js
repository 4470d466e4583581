// Reads a queue that an earlier release left, whose deeds had a `target` and knew only numbers.

/** @import { Kept } from "../types" */

import { add, addDealer, addHand, takeBack } from "./changes.js";
import { linesOf } from "./lines.js";

/** What the phone showed is taken from the game as it last saw it. @param {any} stored @returns {Kept} */
export function upgraded(stored) {
  if (stored.aliases && !stored.waiting.some((/** @type {any} */ deed) => deed.target)) return stored;
  const { dealer, ...old } = stored;
  const { players } = old.game;
  const undone = old.undone.map((/** @type {object} */ each) => ({ players, ...each }));
  /** @type {Kept} */
  let kept = { aliases: {}, ...old, undone, waiting: [] };
  /** @param {number} index */
  const idBefore = (index) => (index ? linesOf(kept)[index - 1]?.id || "unknown" : "");

  for (const { target, ...deed } of old.waiting) {
    const lines = linesOf(kept);
    const at = lines.findIndex((line) => line.id === target);
    if (!target) {
      kept = add(kept, deed);
    } else if (deed.verb === "record") {
      kept = addHand(kept, { ...deed, players, after: idBefore(deed.hand.number - 1) });
    } else if (deed.verb === "correct") {
      const hand = { ...deed.hand, number: at + 1 || lines.length + 1 };
      const undoes = [{ id: target, hand: lines[at]?.hand || {}, players }];
      kept = add(kept, { ...deed, verb: "record", hand, players, after: idBefore(at), undoes });
    } else if (at >= 0) {
      kept = takeBack(kept, lines[at], { ...deed, players, after: idBefore(at) });
    }
  }
  if (dealer?.number !== linesOf(kept).length + 1) return kept;
  const words = players[dealer.seat].name;
  const [hand, after] = [{ dealer: dealer.seat }, idBefore(dealer.number - 1)];
  return addDealer(kept, { key: `dealer ${after}`, verb: "dealer", words, hand, players, after });
}
