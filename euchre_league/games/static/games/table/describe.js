// Hands and scores in words.

/** @import { Draft, Hand, Table } from "../types" */

import { playersAt } from "../queue/seats.js";
import { figure, listOf, namesOf, say, signed } from "../words.js";
import { contractOf, everySide, roleOf, scoreOf, tricksOf } from "./entry.js";
import { bestOf, isLevel } from "./replay.js";

const SHORT_NAMES = 12;

/** @param {Table} table @param {number | false | null} [seat] */
export const nameAt = (table, seat) => table.players[seat || 0].name;

/** @param {Table} table @param {number} side */
export const sideName = (table, side) => listOf(namesOf(table.players, table.entry.sides, side));

/** The table with the players who sat for this hand. @param {Table} table @param {Draft} hand @returns {Table} */
export const during = (table, { number }) =>
  number ? { ...table, players: playersAt(table.game, number) } : table;

/** "Ana went alone and made it". @param {Table} now @param {Hand} hand */
export function describe(now, hand) {
  const table = during(now, hand);
  const { entry } = table;
  if (hand.kind === "passed") return say("told_passed");
  if (hand.kind === "adjustment") return say("adjustment");
  if (hand.kind === "redeal") return say(`told_${hand.reason}`);
  if (hand.kind === "penalty") return say("told_penalty", { player: nameAt(table, hand.offender) });
  if (hand.maker === undefined) return say(hand.tricks_by_side ? "no_maker" : "told_points");
  const { result } = scoreOf(entry, hand);
  const bid = hand.call || hand.bid;
  const values = { maker: nameAt(table, hand.maker), bid, tricks: tricksOf(entry, hand) };
  if (hand.conceded) return say("told_conceded", values);
  if (!result) return say("called", values);
  if (hand.call) return say(result === "march" ? "told_call_made" : "told_call_short", values);
  return say(
    `told_${contractOf(entry, hand).alone ? "alone_" : ""}${bid ? "bid" : result}`,
    values,
  );
}

/** A hand for a narrow line: who, and then what happened. @param {Table} now @param {Hand} hand */
export function describeBriefly(now, hand) {
  const table = during(now, hand);
  const { entry } = table;
  if (hand.kind === "penalty") return [nameAt(table, hand.offender), say("renege")];
  if (hand.note) return [`${say("adjustment")} · ${hand.note}`];
  const { result } = scoreOf(entry, hand);
  if (!result) return [describe(table, hand)];
  const { bid, call, partner } = hand;
  const outcome = hand.conceded
    ? `${call ? "" : `${say("bid_of", { bid })} · `}${say("conceded")}`
    : bid && !call
      ? say("bid_and_took", { bid, tricks: tricksOf(entry, hand) })
      : say(call && result !== "march" ? "short" : result);
  const how = call || (contractOf(entry, hand).alone && say("alone"));
  const makers = partner === undefined ? [hand.maker] : [hand.maker, partner];
  return [
    makers.map((seat) => nameAt(table, seat)).join(" & "),
    how ? `${how} · ${outcome}` : outcome,
  ];
}

/** @param {Table} table @param {Draft} hand @param {number} side */
export const isMakers = ({ entry }, hand, side) =>
  ["maker", "partner"].includes(roleOf(entry, hand, side));

/**
 * A side's name in the room that a button has. Teams with long names go by their part in the hand.
 * @param {Table} table @param {number} side @param {Draft} hand
 */
export function shortSideName(table, side, hand) {
  const { players, entry } = table;
  const names = everySide(entry).map((each) => namesOf(players, entry.sides, each).join(" & "));
  const fit = entry.sides === entry.seats || names.every((each) => each.length <= SHORT_NAMES);
  return fit ? names[side] : say(isMakers(table, hand, side) ? "makers" : "defenders");
}

/** A side's count of tricks. @param {number | null} tricks null if it dropped out */
export const describeCount = (tricks) => (tricks === null ? say("out") : String(tricks));

/** What else a hand says. @param {Table} now @param {Draft} hand */
export function describeDetails(now, hand) {
  const table = during(now, hand);
  const about = (
    /** @type {string} */ name,
    /** @type {number | false | null | undefined} */ seat,
  ) => typeof seat === "number" && say(name, { player: nameAt(table, seat) });
  const counts = hand.tricks_by_side?.map(
    (each, side) => `${sideName(table, side)} ${describeCount(each)}`,
  );
  const untold = !hand.bid || hand.call || hand.conceded;
  const said = [
    about("with_partner", hand.partner),
    hand.dealer_override && about("dealt_by", hand.dealer),
    hand.stuck && say("stuck_dealer"),
    hand.upcard === "joker" && say("benny_turned"),
    hand.trump && say(hand.trump),
    hand.round && say("round_number", { round: hand.round }),
    untold && hand.tricks !== undefined && say("tricks_were", { tricks: hand.tricks }),
    hand.tricks_by_seat && say("tricks_were", { tricks: hand.tricks_by_seat.join("–") }),
    counts && say("tricks_were", { tricks: counts.join(" · ") }),
    about("defends_alone", hand.lone_defender),
    about("farmer_is", hand.farmer?.seat),
    hand.note,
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
  const scored = points.some(Boolean) ? `. ${describePoints(during(table, hand), points)}` : "";
  return `${describe(table, hand)}${more && ` (${more})`}${scored}`;
}

/** @param {Table} table */
export function describeEnding(table) {
  if (!table.results) return say(table.stopped === "abandon" ? "abandoned" : "no_result");
  const winner = table.results.indexOf("win");
  const count = table.entry.seats / table.entry.sides;
  return winner < 0 ? say("tie") : say("win", { side: sideName(table, winner), count });
}

/** Sentences on how the game ended, wherever that isn't by the higher score alone. @param {Table} table */
export function explainEnding(table) {
  const { entry, game, scores, results } = table;
  if (!scores) return say("no_score");
  if (!results) return "";
  const { low_wins, lose_at, target } = entry.ending;
  const winner = results.indexOf("win");
  const behind =
    winner >= 0 && (isLevel(entry, scores) || scores[winner] !== bestOf(entry, scores));
  const fell =
    Math.min(...scores) <= (lose_at ?? -Infinity) && Math.max(...scores) < (target ?? Infinity);
  return [
    table.stopped === "call-time" && say("time_called"),
    game.unchecked && say("unchecked"),
    behind ? say(game.unchecked ? "winner_named" : "makers_out") : low_wins && say("low_wins"),
    fell && !behind && say("fell_to", { score: figure(Number(lose_at)) }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** For a screen reader: the last hand, the score, and what comes next. @param {Table} table */
export function describeState(table) {
  const { lines, scores, dealer } = table;
  const last = lines[lines.length - 1];
  return [
    last
      ? `${say("numbered", { number: lines.length, what: describe(table, last.hand) })}.`
      : say("no_hands"),
    scores &&
      `${scores.map((score, side) => `${sideName(table, side)} ${figure(score)}`).join(", ")}.`,
    table.playing
      ? dealer !== null && say("deals", { player: nameAt(table, dealer) })
      : describeEnding(table),
  ]
    .filter(Boolean)
    .join(" ");
}
