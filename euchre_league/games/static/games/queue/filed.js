// Changes that went into a file of waiting hands. Once the server's game is the file's, they are
// done. Sending them again, a step at a time, would ask about each one that a later step undid.

/** @import { LocalGame } from "../types" */

import { sameHand, sameSeats } from "./seats.js";

/** @param {LocalGame} local @returns {LocalGame} */
export function withoutFiled(local) {
  const { filed, game } = local;
  if (!filed) return local;
  const stopped = game.status === "abandoned" ? "abandon" : game.time_called ? "call-time" : "resume";
  const arrived =
    (filed.stopped || stopped) === stopped &&
    sameSeats(filed.players, game.players) &&
    filed.lines.length === game.hands.length &&
    filed.lines.every(({ id, hand }, at) => id === game.hands[at].id && sameHand(hand, game.hands[at]));
  if (!arrived) return local;
  const waiting = local.waiting.filter(({ key }) => !filed.keys.includes(key));
  return { ...local, waiting, filed: undefined };
}
