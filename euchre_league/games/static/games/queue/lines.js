// Where each waiting change belongs among the game's hands. Hands are found by id, never by number.

/** @import { Change, Hand, LocalGame, Line } from "../types" */

import { playersAt, reseated } from "./seats.js";

/** The ids under which the server may hold the change's hand. @param {Change} change */
export const idsOf = ({ key, undoes = [] }) => [key, ...undoes.map((version) => version.id)];

/** The index of the hand that a change is about, or -1. @param {{id: string}[]} hands @param {Change} change */
export const indexOf = (hands, change) => hands.findIndex(({ id }) => idsOf(change).includes(id));

/**
 * The index that follows the hand with the id `after`, or -1 if that hand has gone.
 * @param {LocalGame} local @param {{id: string}[]} hands @param {string} [after] "" before the first
 */
export function indexAfter({ aliases }, hands, after = "") {
  const ids = ["", ...hands.map((hand) => hand.id)];
  return ids.indexOf(ids.includes(after) ? after : aliases[after]);
}

/** Where a change's hand goes: in place of its own, or after the one that it followed. -1 if unknown. @param {LocalGame} local @param {{id: string}[]} hands @param {Change} change */
export function placeOf(local, hands, change) {
  const held = indexOf(hands, change);
  return held < 0 ? indexAfter(local, hands, change.after) : held;
}

/** A change's hand in the seats that the game now has. @param {LocalGame} local @param {Change} change */
export const handOf = ({ game }, { hand = {}, players = game.players }) =>
  reseated(hand, players, playersAt(game, hand.number));

/** The hand with its dealer left to the turn, unless one was chosen or its call proves who dealt. @param {Hand} hand @returns {Hand} */
export const inTurn = (hand) =>
  hand.dealer_override || hand.stuck || hand.upcard === "joker"
    ? hand
    : { ...hand, dealer: undefined };

/** The hands that the phone shows: those saved, changed by what waits. @param {LocalGame} local */
export function linesOf(local) {
  /** @type {Line[]} */
  const lines = local.game.hands.map((hand) => ({ id: hand.id, hand, points: hand.points }));
  for (const change of local.waiting.filter((each) => !each.moved)) {
    const [held, place] = [indexOf(lines, change), placeOf(local, lines, change)];
    if (change.verb === "remove" && held >= 0) lines.splice(held, 1);
    if (change.fromSheet && local.game.first_dealer !== null) {
      // As on the server, the deals after it move along.
      for (const line of lines.slice(Math.max(place, 0))) line.hand = inTurn(line.hand);
    }
    if (change.verb !== "record") continue;
    const at = place < 0 ? Math.min(Number(change.hand?.number) - 1, lines.length) : place;
    const id = held < 0 ? change.key : lines[held].id;
    const { hand } = handOf(local, change);
    const line = { id, hand, points: change.points || [], waiting: change.key };
    lines.splice(at, change.inserts && held < 0 ? 0 : 1, line);
  }
  return lines;
}
