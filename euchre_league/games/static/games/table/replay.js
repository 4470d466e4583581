// All that the phone knows of the rules: who deals next, and when the game ends. Points come
// from the server's menu. A property test holds this equal to `scoring`.

/** @import { Game, Line } from "../types" */

/**
 * @param {Pick<Game, "rules" | "start" | "first_dealer" | "no_ties" | "players">} game
 * @param {Line[]} lines those after the end count for nothing
 */
export function replay({ rules, start, first_dealer, no_ties, players }, lines) {
  let [scores, dealer, scored] = [start, first_dealer, 0];
  /** @type {string[] | null} */
  let results = null;
  for (const line of lines) {
    if (results) break;
    const kind = line.hand.kind || "played";
    if (kind === "played" || kind === "penalty") {
      scores = scores.map((score, side) => score + line.points[side]);
      scored += 1;
      const winner = winnerAfter(rules, scores, line);
      const lastHand = rules.hands !== null && scored >= rules.hands;
      if (winner !== null) results = scores.map((_, side) => (side === winner ? "win" : "loss"));
      else if (lastHand && !(no_ties && level(scores))) results = byHighestScore(scores);
    }
    const dealt = line.hand.dealer ?? dealer;
    const again = kind === "redeal" || (kind === "passed" && rules.after_pass === "same");
    if (dealt !== null) dealer = again ? dealt : (dealt + 1) % players.length;
  }
  return { scores, dealer, scored, results };
}

/** @param {number[]} scores */
export const level = (scores) => scores.filter((score) => score === Math.max(...scores)).length > 1;

/** @param {number[]} scores */
export function byHighestScore(scores) {
  const top = level(scores) ? "tie" : "win";
  return scores.map((score) => (score === Math.max(...scores) ? top : "loss"));
}

/** @param {Game["rules"]} rules @param {number[]} scores @param {Line} last */
function winnerAfter(rules, scores, { hand, result }) {
  if (rules.target === null) return null;
  let tookTheHand = null;
  if (hand.maker !== undefined && result) {
    const [bidders, made] = [hand.maker % 2, result !== "euchred"];
    tookTheHand = made ? bidders : 1 - bidders;
    if (made && rules.both_out === "bidder" && Math.min(...scores) >= rules.target) return bidders;
  }
  const [best, second] = [...scores].sort((a, b) => b - a);
  if (best < rules.target || best - second < rules.win_by) return null;
  const leader = scores.indexOf(best);
  return rules.must_bid_to_win && leader !== tookTheHand ? null : leader;
}
