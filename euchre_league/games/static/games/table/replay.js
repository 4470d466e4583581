// Adds up a game, and follows the server's data on who deals next and when the game ends.
// A property test holds this equal to `scoring`.

/** @import { Entry, Game, Line } from "../types" */

import { everySide, roleOf } from "./entry.js";

/**
 * @param {Entry} entry
 * @param {Pick<Game, "start" | "first_dealer" | "no_ties">} game
 * @param {Line[]} lines those after the end count for nothing
 */
export function replay(entry, { start, first_dealer, no_ties }, lines) {
  let [scores, dealer, scored] = [start, first_dealer, 0];
  /** @type {string[] | null} */
  let results = null;
  for (const line of lines) {
    if (results) break;
    const kind = entry.kinds[line.hand.kind || "played"];
    scores = scores.map((score, side) => score + line.points[side]);
    if (kind.scored) scored += 1;
    if (kind.scored || line.hand.kind === "adjustment") {
      const winner = winnerAfter(entry, scores, line);
      const { hands, lose_at } = entry.ending;
      const stops = scored >= (hands ?? Infinity) || Math.min(...scores) <= (lose_at ?? -Infinity);
      if (winner !== null) results = scores.map((_, side) => (side === winner ? "win" : "loss"));
      else if (stops && !(no_ties && isLevel(entry, scores))) results = byBestScore(entry, scores);
    }
    const dealt = line.hand.dealer ?? dealer;
    if (dealt !== null) dealer = (dealt + kind.deal) % entry.seats;
  }
  return { scores, dealer, scored, results };
}

/** @param {Entry} entry @param {number[]} scores */
export const bestOf = ({ ending }, scores) => (ending.low_wins ? Math.min : Math.max)(...scores);

/** Whether two sides or more share the best score. @param {Entry} entry @param {number[]} scores */
export const isLevel = (entry, scores) =>
  scores.filter((score) => score === bestOf(entry, scores)).length > 1;

/** @param {Entry} entry @param {number[]} scores */
export function byBestScore(entry, scores) {
  const top = isLevel(entry, scores) ? "tie" : "win";
  return scores.map((score) => (score === bestOf(entry, scores) ? top : "loss"));
}

/** The side that goes out on the hand `last`, or null. @param {Entry} entry @param {number[]} scores @param {Line} last */
function winnerAfter(entry, scores, { hand, result }) {
  const { target, win_by, low_wins, makers_win_if_out, must_win_hand } = entry.ending;
  if (target === null) return null;
  const past = scores.map((score) => (low_wins ? target - score : score - target));
  const out = everySide(entry).filter((side) => past[side] >= 0);
  const made = Boolean(result) && result !== "euchred";
  const makers = out.find((side) => roleOf(entry, hand, side) === "maker");
  if (makers_win_if_out && made && makers !== undefined && out.length > 1) return makers;

  const [best, second] = [...past].sort((a, b) => b - a);
  if (best < 0 || best - second < win_by) return null;
  const leader = past.indexOf(best);
  const wonTheHand = leader === makers ? made : result === "euchred";
  return must_win_hand && !wonTheHand ? null : leader;
}
