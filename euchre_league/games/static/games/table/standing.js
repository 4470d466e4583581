// The game as this phone shows it: what the server has, and then what waits to be sent.

/** @import { Kept, Line, Menu, Table } from "../types" */

import { rowFor } from "./choices.js";
import { byHighestScore, replay } from "./replay.js";

/** @param {Kept} kept @param {Menu} menu @returns {Table} */
export function standing(kept, menu) {
  const { game, waiting } = kept;
  /** @type {Line[]} */
  let lines = game.hands.map((hand) => ({
    id: hand.id,
    hand,
    points: hand.points,
    waiting: false,
  }));
  /** @type {Table["stopped"]} */
  let stopped = game.status === "abandoned" ? "abandon" : game.time_called ? "call-time" : null;
  for (const { verb, target = "", hand = {}, points = [] } of waiting) {
    const at = lines.findIndex((line) => line.id === target);
    const line = { id: target, hand, points, waiting: true };
    if (verb === "record" && at < 0) lines[Math.min(Number(hand.number) - 1, lines.length)] = line;
    else if (verb === "record" || verb === "correct")
      lines = lines.map((each, index) => (index === at ? line : each));
    else if (verb === "remove") lines = lines.filter((_, index) => index !== at);
    else stopped = verb === "resume" ? null : verb;
  }
  for (const line of lines) line.result = rowFor(menu, line.hand)?.result;
  const sheet = replay(game, lines);
  if (stopped === "call-time") sheet.results = sheet.results || byHighestScore(sheet.scores);
  // The server also knows what a hand of points alone implies, so its word stands while it can.
  const { scores, results } = waiting.length && !game.final ? sheet : game;
  const chosen = kept.dealer?.number === lines.length + 1 ? kept.dealer.seat : null;
  return {
    game,
    menu,
    lines,
    scores,
    results: stopped === "abandon" ? null : results,
    stopped,
    playing: !stopped && !results,
    scored: sheet.scored,
    inTurn: sheet.dealer,
    dealer: chosen ?? sheet.dealer,
  };
}
