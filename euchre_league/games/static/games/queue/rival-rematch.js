// A game has one rematch. When another phone's reached the server first, this phone's joins it.

/** @import { Change, Game, LocalGame, Player } from "../types" */

import { linesOf } from "./lines.js";
import { isUnsent, newPlayer } from "./new-game.js";
import { withSeats } from "./seat-changes.js";
import { agree, sameSeats } from "./seats.js";
import { current, update } from "./store.js";
import { seen } from "./updates.js";

/** Whether the two can be made one with nobody asked: no hand contradicts the other game. @param {LocalGame} local @param {Game} theirs */
export function sameGame(local, { hands, players }) {
  const ours = withSeats(local);
  const lines = linesOf(ours);
  if (!lines.length || !hands.length) return true;
  const agreed = lines.every(({ hand }, index) => !hands[index] || agree(hand, hands[index]));
  return agreed && sameSeats(ours.game.players, players);
}

/**
 * Pass what waits to the other phone's game. The seats are those of a phone that has scored hands.
 * @param {string} id @param {{game: Game, etag: string}} answer @param {Change["choice"]} choice
 */
export async function joinRematch(id, answer, choice) {
  const local = current(id);
  if (!local || !isUnsent(local)) return;
  const { game, waiting } = withSeats(local);
  const { setup, title, earlier, next, renamed, bench = [] } = local;
  const [start, ...moving] = waiting;
  const theirs = answer.game;
  const ourSeats = choice ? choice === "ours" : !theirs.hands.length && moving.some(isHand);
  if (ourSeats && !sameSeats(game.players, theirs.players)) {
    // A quick game's players have new ids in each game.
    const seated = game.players.map(
      (our) => theirs.players.find(sameName(our)) || (game.league ? our : newPlayer(our.name)),
    );
    const [players, dealer] = [theirs.players, game.first_dealer];
    moving.unshift({ key: id, verb: "seats", words: start.words, players, seated, dealer });
  }
  const playing = ourSeats ? game.players : theirs.players;
  const sitsOut = (/** @type {Player} */ player) => !playing.some(sameName(player));
  // Begun together, so that both are stored or neither is.
  await Promise.all([
    update(theirs.id, (now) => {
      const kept = { setup, title, earlier, next, renamed, ...seen(now, answer) };
      const unmoved = moving.filter(({ key }) => !kept.waiting.some((each) => each.key === key));
      return {
        ...kept,
        scoredHere: true,
        bench: [...bench, ...game.players, ...theirs.players].filter(sitsOut),
        waiting: [...kept.waiting, ...unmoved],
      };
    }),
    update(id, (now) => ({ ...now, scoredHere: false, movedTo: theirs.id, waiting: [] })),
  ]);
}

/** @param {Change} change */
const isHand = (change) => change.verb === "record";

/** @param {{name: string}} player */
const sameName = (player) => (/** @type {{name: string}} */ other) => sameSeats([player], [other]);
