// Hands and scores in words.

/** @import { Hand, Table } from "../types" */

import { both, figure, namesOf, say, signed } from "../words.js";
import { rowFor } from "./choices.js";

const SHORT_NAMES = 12;

/** @param {Table} table @param {number | null | undefined} seat */
export const nameAt = (table, seat) => table.game.players[seat ?? 0].name;

/** @param {Table} table @param {number} side */
const sideName = (table, side) => both(namesOf(table.game.players, table.menu.sides, side));

/** "Ana went alone and made it". @param {Table} table @param {Hand} hand */
export function describe(table, hand) {
  if (hand.kind === "passed") return say("told_passed");
  if (hand.kind === "redeal") return say(`told_${hand.reason}`);
  if (hand.kind === "penalty") return say("told_penalty", { player: nameAt(table, hand.offender) });
  const row = rowFor(table.menu, hand);
  const values = { maker: nameAt(table, hand.maker), bid: hand.bid, tricks: hand.tricks };
  if (!row) return say(hand.maker === undefined ? "told_points" : "called", values);
  return say(`told_${row.alone ? "alone_" : ""}${row.bid ? "bid" : row.result}`, values);
}

/** For a narrow line: who, and then what happened. @param {Table} table @param {Hand} hand */
export function describeBriefly(table, hand) {
  if (hand.kind === "penalty") return [nameAt(table, hand.offender), say("renege")];
  const row = rowFor(table.menu, hand);
  if (!row) return [describe(table, hand)];
  const { bid, tricks, alone, result = "" } = row;
  const what = bid ? say("bid_and_took", { bid, tricks }) : say(result);
  return [nameAt(table, hand.maker), alone ? `${say("alone")} · ${what}` : what];
}

/**
 * A side in the room that a button has. Pairs with long names go by their part in the hand.
 * @param {Table} table @param {number} side @param {Hand} hand
 */
export function shortSideName({ game, menu }, side, { maker }) {
  const names = [0, 1, 2].map((each) => namesOf(game.players, menu.sides, each).join(" & "));
  const fit = menu.sides === menu.seats || names.every((each) => each.length <= SHORT_NAMES);
  return fit ? names[side] : say(side === Number(maker) % 2 ? "makers" : "defenders");
}

/** What else a hand says. @param {Table} table @param {Hand} hand */
export function describeDetails(table, hand) {
  const about = (/** @type {string} */ name, /** @type {number | null | undefined} */ seat) =>
    seat !== undefined && say(name, { player: nameAt(table, seat) });
  const said = [
    hand.dealer_override && about("dealt_by", hand.dealer),
    hand.stuck && say("stuck_dealer"),
    hand.trump && say(hand.trump),
    hand.round && say("round_number", { round: hand.round }),
    !hand.bid && hand.tricks !== undefined && say("tricks_were", { tricks: hand.tricks }),
    hand.tricks_by_seat && say("tricks_were", { tricks: hand.tricks_by_seat.join("–") }),
    about("defends_alone", hand.lone_defender),
    about("farmer_is", hand.farmer?.seat),
  ];
  return said.filter(Boolean).join(", ");
}

/** "+2 for Ana and Cy". @param {Table} table @param {number[]} points */
export function describePoints(table, points) {
  const shares = points.map(
    (each, side) =>
      each && say("points_for", { points: signed(each), side: sideName(table, side) }),
  );
  return shares.filter(Boolean).join(", ") || "0";
}

/** All of a hand, to tell it from another. @param {Table} table @param {Hand} hand @param {number[]} points */
export function describeInFull(table, hand, points) {
  const more = describeDetails(table, hand);
  const scored = points.some(Boolean) ? `. ${describePoints(table, points)}` : "";
  return `${describe(table, hand)}${more && ` (${more})`}${scored}`;
}

/** @param {Table} table */
export function describeEnding(table) {
  if (!table.results) return say(table.stopped === "abandon" ? "abandoned" : "no_result");
  const winner = table.results.indexOf("win");
  const count = table.menu.seats / table.menu.sides;
  return winner < 0 ? say("tie") : say("win", { side: sideName(table, winner), count });
}

/** For a screen reader: the last hand, the score, and what comes next. @param {Table} table */
export function describeState(table) {
  const { lines, scores, dealer } = table;
  const last = lines[lines.length - 1];
  return [
    last
      ? `${say("numbered", { number: lines.length, what: describe(table, last.hand) })}.`
      : say("no_hands"),
    `${scores.map((score, side) => `${sideName(table, side)} ${figure(score)}`).join(", ")}.`,
    table.playing
      ? dealer !== null && say("deals", { player: nameAt(table, dealer) })
      : describeEnding(table),
  ]
    .filter(Boolean)
    .join(" ");
}
