// Changes of names and seats that wait, and the players' ids once the server has given them.

/** @import { Change, Hand, LocalGame, Player } from "../types" */

import { handOf, inTurn } from "./lines.js";
import { nameKey, playersAt, reseated } from "./seats.js";

/** The game as it will be once its changes of seats are saved. @param {LocalGame} local @returns {LocalGame} */
export function withSeats(local) {
  const { game, waiting } = local;
  const at = waiting.findIndex((change) => change.verb === "seats" && !change.moved);
  if (at < 0) return local;
  const { seated = [], dealer } = waiting[at];
  const move = (/** @type {Hand} */ hand) => reseated(hand, game.players, seated).hand;
  const seat = (/** @type {number | null} */ old) => move({ dealer: old }).dealer ?? null;
  const next = {
    ...local,
    game: {
      ...game,
      players: seated,
      first_dealer: dealer ?? seat(game.first_dealer),
      next_dealer: dealer ?? seat(game.next_dealer),
      start: move({ points: game.start }).points || game.start,
      hands: game.hands.map((hand) => ({
        ...hand,
        ...(game.first_dealer === null ? move(hand) : inTurn(move(hand))),
      })),
      substitutions: game.substitutions?.map((each) => ({ ...each, seat: seat(each.seat) || 0 })),
    },
  };
  const before = waiting.slice(0, at).map((change) => inSeatsOf(next, change));
  return withSeats({ ...next, waiting: [...before, ...waiting.slice(at + 1)] });
}

/** A change as it would be made in the seats that the game has. @param {LocalGame} local @param {Change} change @returns {Change} */
export function inSeatsOf(local, change) {
  if (!change.hand) return change;
  const { dealer } = handOf(local, {
    ...change,
    hand: { ...change.hand, dealer: change.dealer },
  }).hand;
  const players = playersAt(local.game, change.hand.number);
  return { ...change, hand: handOf(local, change).hand, dealer, players };
}

/**
 * Put the server's players in place of those whom this phone seated, wherever it names them.
 * @param {LocalGame} local @param {Player[]} seated @returns {LocalGame}
 */
export function withIds(local, seated) {
  const { players } = local.game;
  // A game that came ahead in a file already has its later seating.
  const named = (/** @type {Player} */ player, /** @type {number} */ seat) =>
    players.find(({ id }) => id === player.id) ||
    [players[seat], ...players].find((each) => nameKey(each) === nameKey(player)) ||
    players[seat];
  const stored = new Map(seated.map((player, seat) => [player.id, named(player, seat)]));
  const { waiting, undone } = local;
  const text = JSON.stringify({ waiting, undone });
  return { ...local, ...JSON.parse(text, (_, value) => stored.get(value?.id) || value) };
}
