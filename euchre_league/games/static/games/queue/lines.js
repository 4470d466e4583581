// Where each waiting deed belongs among the game's hands. Hands are found by id, never by number.

/** @import { Deed, Kept, Line } from "../types" */

import { reseated } from "./seats.js";

/** The ids under which the server may hold the deed's hand. @param {Deed} deed */
export const idsOf = ({ key, undoes = [] }) => [key, ...undoes.map((version) => version.id)];

/** The index of the hand that a deed is about, or -1. @param {{id: string}[]} hands @param {Deed} deed */
export const indexOf = (hands, deed) => hands.findIndex(({ id }) => idsOf(deed).includes(id));

/**
 * The index that follows the hand with the id `after`, or -1 if that hand has gone.
 * @param {Kept} kept @param {{id: string}[]} hands @param {string} [after] "" before the first
 */
export function indexAfter({ aliases }, hands, after = "") {
  const ids = ["", ...hands.map((hand) => hand.id)];
  return ids.indexOf(ids.includes(after) ? after : aliases[after]);
}

/** Where a deed's hand goes: in place of its own, or after the one that it followed. -1 if unknown. @param {Kept} kept @param {{id: string}[]} hands @param {Deed} deed */
export function placeOf(kept, hands, deed) {
  const held = indexOf(hands, deed);
  return held < 0 ? indexAfter(kept, hands, deed.after) : held;
}

/** A deed's hand in the seats that the game now has. @param {Kept} kept @param {Deed} deed */
export const handOf = ({ game }, { hand = {}, players = game.players }) =>
  reseated(hand, players, game.players);

/** The hands that the phone shows: those saved, changed by what waits. @param {Kept} kept */
export function linesOf(kept) {
  /** @type {Line[]} */
  const lines = kept.game.hands.map((hand) => ({ id: hand.id, hand, points: hand.points }));
  for (const deed of kept.waiting.filter((each) => !each.moved)) {
    const [held, place] = [indexOf(lines, deed), placeOf(kept, lines, deed)];
    if (deed.verb === "remove" && held >= 0) lines.splice(held, 1);
    if (deed.verb !== "record") continue;
    const at = place < 0 ? Math.min(Number(deed.hand?.number) - 1, lines.length) : place;
    const id = held < 0 ? deed.key : lines[held].id;
    lines[at] = { id, hand: handOf(kept, deed).hand, points: deed.points || [], waiting: deed.key };
  }
  return lines;
}
