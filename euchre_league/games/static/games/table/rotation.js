// Who plays the next game of an evening, and with whom. Each game is given as its seats.

/** @import { Player } from "../types" */

import { nameKey } from "../queue/seats.js";

/**
 * The last game's seats, in which those who have played longest without a rest give way to
 * those who have waited longest.
 * @param {Player[][]} games @param {Player[]} bench
 */
export function inFairTurn(games, bench) {
  const seated = games[games.length - 1];
  const sat = (/** @type {Player} */ player) =>
    games.map((game) => game.map(nameKey).includes(nameKey(player)));
  const rested = (/** @type {Player} */ player) => sat(player).lastIndexOf(false);
  const played = (/** @type {Player} */ player) => sat(player).filter(Boolean).length;
  const inTurn = [...seated].sort((a, b) => rested(a) - rested(b) || played(b) - played(a));
  const last = (/** @type {Player} */ player) => sat(player).lastIndexOf(true);
  const waiting = [...bench].sort((a, b) => last(a) - last(b) || played(a) - played(b));
  return seated.map((player) => waiting[inTurn.indexOf(player)] || player);
}

/**
 * These players in the sides that the evening has seen least, then apart from their last partners,
 * and then with those that they have had least. The first keeps their seat.
 * @param {Player[][]} games @param {Player[]} players @param {number} sides
 */
export function withNewPartners(games, players, sides) {
  const past = games.map((game) => pairsOf(game, sides));
  const [best] = splits(players, players.length / sides)
    .map((split) => {
      const seats = players.map((_, seat) => split[seat % sides][Math.floor(seat / sides)]);
      const pairs = pairsOf(seats, sides);
      const shared = past.map((game) => pairs.filter((pair) => game.includes(pair)).length);
      const repeats = shared.map((count) => count === pairs.length);
      const again = repeats[repeats.length - 1] ? Infinity : repeats.filter(Boolean).length;
      const kept = shared[shared.length - 1];
      return { seats, again, kept, partners: shared.reduce((sum, count) => sum + count, 0) };
    })
    .sort((a, b) => a.again - b.again || a.kept - b.kept || a.partners - b.partners);
  return best.seats;
}

/** Every two who are on one side. @param {Player[]} players @param {number} sides */
function pairsOf(players, sides) {
  const names = players.map(nameKey);
  return names.flatMap((name, seat) =>
    names
      .filter((other, at) => at % sides === seat % sides && name < other)
      .map((other) => `${name}\n${other}`),
  );
}

/** Every way to divide the players into sides of this size. @param {Player[]} players @param {number} size @returns {Player[][][]} */
function splits([first, ...rest], size) {
  if (!first) return [[]];
  return groups(rest, size - 1).flatMap((partners) => {
    const others = rest.filter((player) => !partners.includes(player));
    return splits(others, size).map((sides) => [[first, ...partners], ...sides]);
  });
}

/** Every choice of so many players. @param {Player[]} players @param {number} size @returns {Player[][]} */
function groups(players, size) {
  if (!size) return [[]];
  return players.flatMap((player, at) =>
    groups(players.slice(at + 1), size - 1).map((others) => [player, ...others]),
  );
}
