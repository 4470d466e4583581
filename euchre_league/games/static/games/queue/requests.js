// What a waiting change needs next, worked out from the game as the server last gave it.

/** @import { Change, Hand, LocalGame, Refusal } from "../types" */
/**
 * A request to make, or a question for a person. With neither, nothing is left to do.
 * @typedef {{request?: [method: string, path: string, body?: object], question?: Refusal}} Step
 */

import { handOf, indexOf, placeOf } from "./lines.js";
import { playersAt, reseated, sameHand, sameSeats, whoFor } from "./seats.js";

/** @param {string} code @param {string} [field] @returns {Step} */
const ask = (code, field) => ({ question: { status: 409, code, field } });

/** @param {LocalGame} local @param {Change} change @returns {Step} */
export function stepFor(local, change) {
  if (change.moved) return ask("moved");
  if (change.verb === "record") return recordStep(local, change);
  if (change.verb === "remove") return removeStep(local, change);
  if (change.verb === "dealer") return dealerStep(local, change);
  if (change.verb === "seats") return seatsStep(local, change);
  return { request: ["POST", `${change.verb}/`] };
}

/** @param {LocalGame} local @param {Change} change @returns {Step} */
function seatsStep({ game }, { players = [], seated = [], blank, dealer }) {
  if (seated.every(({ name }, seat) => name === game.players[seat].name)) return {};
  if (!sameSeats(players, game.players)) return ask("seats_changed");
  // A quick game's player is gone once replaced, and comes back by name.
  const known = seated.map((player) =>
    game.league || game.players.some(({ id }) => id === player.id)
      ? player
      : { ...player, id: "new:" },
  );
  const body = { players: whoFor(known, blank), first_dealer: dealer ?? undefined };
  return { request: ["PATCH", "", body] };
}

/** The change with the dealer that its phone showed, if it named none. @param {Change} change @returns {Change} */
export function namingDealer(change) {
  const { hand, dealer } = change;
  if (dealer == null || hand?.dealer != null) return change;
  return { ...change, hand: { ...hand, dealer, dealer_override: true } };
}

/** @param {LocalGame} local @param {Change} change @returns {Step} */
function recordStep(local, change) {
  const { hands } = local.game;
  const [held, place] = [hands[indexOf(hands, change)], placeOf(local, hands, change)];
  if (held?.id === change.key) return {};
  // A correction that names no dealer would keep the one chosen for the old hand.
  const { hand, sure } = handOf(local, held?.dealer_override ? namingDealer(change) : change);
  if (!sure) return ask("players_changed");
  if (place < 0 || (held && !wasShown(local, change, held) && !sameHand(hand, held))) {
    return ask("conflict", "number");
  }
  // A corrected hand keeps its id, by which other phones know what their own hands follow.
  if (held) return { request: ["PUT", `hands/${held.id}/`, { ...hand, id: null, number: null }] };
  const path = change.inserts && hands[place] ? `hands/${hands[place].id}/insert/` : "hands/";
  return { request: ["POST", path, { ...hand, id: change.key, number: place + 1 }] };
}

/** @param {LocalGame} local @param {Change} change @returns {Step} */
function removeStep(local, change) {
  const held = local.game.hands[indexOf(local.game.hands, change)];
  if (!held) return {};
  if (!wasShown(local, change, held)) return ask("hand_changed");
  return { request: ["DELETE", `hands/${held.id}/`] };
}

/** A choice of dealer lapses once its hand is recorded. @param {LocalGame} local @param {Change} change @returns {Step} */
function dealerStep(local, change) {
  const { hands, status } = local.game;
  if (status !== "playing" || placeOf(local, hands, change) !== hands.length) return {};
  return { request: ["POST", "dealer/", { seat: handOf(local, change).hand.dealer }] };
}

/** Whether the phone showed this saved hand as it is now. @param {LocalGame} local @param {Change} change @param {Hand} held */
const wasShown = ({ game }, { undoes = [] }, held) =>
  undoes.some(({ hand, players }) =>
    sameHand(reseated(hand, players, playersAt(game, held.number)).hand, held),
  );
