// The game as this phone shows it: what the server has, and then what waits to be sent.

/** @import { Entry, Game, LocalGame, Table } from "../types" */

import { handOf, indexAfter, linesOf } from "../queue/lines.js";
import { withSeats } from "../queue/seat-changes.js";
import { playersAt } from "../queue/seats.js";
import { scoreOf } from "./entry.js";
import { byBestScore, replay } from "./replay.js";

/** @param {LocalGame} kept @param {Entry} entry @returns {Table} */
export function tableState(kept, entry) {
  const local = withSeats(kept);
  const { game } = local;
  const waiting = local.waiting.filter((change) => !change.moved);
  const chosen = chosenDealers(local, isOutOfTurn(kept, entry));
  const lines = linesOf(local).map((line, index) => {
    const { result, points } = scoreOf(entry, line.hand);
    if (!line.waiting)
      return { ...line, result, points: (local !== kept && points) || line.points };
    const dealer = line.hand.dealer ?? chosen[index];
    const hand = dealer == null ? line.hand : { dealer_override: true, ...line.hand, dealer };
    // Its points were worked out for the seats of the time.
    return { ...line, hand, points: points || hand.points || line.points, result };
  });
  /** @type {Table["stopped"]} */
  let stopped = game.status === "abandoned" ? "abandon" : game.time_called ? "call-time" : null;
  for (const { verb } of waiting) {
    if (verb === "resume") stopped = null;
    if (verb === "call-time" || verb === "abandon") stopped = verb;
  }
  const sheet = replay(entry, game, lines);
  if (
    stopped === "call-time" &&
    (sheet.scored || lines.some(({ points }) => points.some(Boolean)))
  ) {
    sheet.results = sheet.results || byBestScore(entry, sheet.scores);
  }
  // The server also knows what a hand of points alone implies, so its word stands while it can.
  const { scores, results } = (waiting.length || local !== kept) && hasHands(game) ? sheet : game;
  return {
    game,
    entry,
    players: playersAt(game, lines.length + 1),
    lines,
    scores,
    results: stopped === "abandon" ? null : results,
    stopped,
    playing: !stopped && !results,
    scored: sheet.scored,
    inTurn: sheet.dealer,
    dealer: chosen[lines.length] ?? sheet.dealer,
  };
}

/** Whether the game is scored hand by hand, and not known only by its result. @param {Game} game */
export const hasHands = (game) => !game.final && game.scores !== null;

/** Whether the server has a dealer chosen for the next hand. @param {LocalGame} local @param {Entry} entry */
function isOutOfTurn(local, entry) {
  const { game } = local;
  return game.next_dealer !== replay(entry, game, linesOf({ ...local, waiting: [] })).dealer;
}

/** The dealers chosen here or on another phone, by the index of their hand. @param {LocalGame} local @param {boolean} outOfTurn */
function chosenDealers(local, outOfTurn) {
  const { game, waiting } = local;
  /** @type {Record<number, number | null | undefined>} */
  const chosen = {};
  const lines = linesOf(local);
  const last = game.hands[game.hands.length - 1];
  if (outOfTurn) {
    chosen[indexAfter(local, lines, last?.id)] = game.next_dealer;
  }
  for (const change of waiting.filter((each) => each.verb === "dealer" && !each.moved)) {
    chosen[indexAfter(local, lines, change.after)] = handOf(local, change).hand.dealer;
  }
  return chosen;
}
