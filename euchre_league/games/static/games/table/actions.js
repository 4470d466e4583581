// What a scorekeeper does to a game. Each shows at once, and waits in the queue.

/** @import { Change, Hand, LocalGame, Table } from "../types" */

import { add, addDealer, addHand, newId, takeBack } from "../queue/updates.js";
import { playersAt, reseated } from "../queue/seats.js";
import { update } from "../queue/store.js";
import { say } from "../words.js";
import { pointsFor, scoreOf } from "./entry.js";
import { replay } from "./replay.js";
import { nameAt, describeInFull } from "./describe.js";

/** What every change about a hand says of the table: who sat where, and the hand before. @param {Table} table @param {number} number */
const seenAt = ({ game, lines }, number) => ({
  key: newId(),
  players: playersAt(game, number),
  after: lines[number - 2]?.id || "",
});

/** @param {Table} table @param {Hand} said @param {number[]} points @returns {Change} */
function recording(table, said, points) {
  const { lines, dealer, inTurn } = table;
  const number = lines.length + 1;
  const hand = { ...said, number, ...(dealer !== inTurn && { dealer, dealer_override: true }) };
  const words = say("numbered", { number, what: describeInFull(table, hand, points) });
  return { ...seenAt(table, number), verb: "record", hand, dealer, points, words };
}

/** @param {Table} table @param {number} number @param {number} seat @returns {Change} */
function dealing(table, number, seat) {
  const words = say("deals", { player: nameAt(table, seat) });
  return { ...seenAt(table, number), verb: "dealer", hand: { dealer: seat, number }, words };
}

/** @param {Table} table @param {Hand} hand */
export function record(table, hand) {
  const change = recording(table, hand, pointsFor(table.entry, hand));
  update(table.game.id, (local) => addHand({ ...local, undone: [] }, change));
}

/** A line as the phone shows it, under each id that the server may have for it. @param {Table} table @param {number} index */
function versionsOf({ game, lines }, index) {
  const { id, hand, waiting } = lines[index];
  const players = playersAt(game, index + 1);
  return [...new Set([id, waiting || id])].map((each) => ({ id: each, hand, players }));
}

/**
 * Put a hand in place of a line, or before it.
 * @param {Table} whole @param {Table} table as it was before that line @param {Hand} hand @param {boolean} inserts
 */
export function rewrite(whole, table, hand, inserts) {
  const undoes = inserts ? undefined : versionsOf(whole, table.lines.length);
  const change = recording(table, hand, pointsFor(table.entry, hand));
  update(table.game.id, (local) => add(local, { ...change, undoes, inserts, fromSheet: true }));
}

/** @param {Table} table @param {number} index */
export function remove(table, index) {
  const [{ hand, points }, number] = [table.lines[index], index + 1];
  if (number === table.lines.length) return undo(table);
  const words = say("undone", { number, what: describeInFull(table, hand, points) });
  const undoes = versionsOf(table, index);
  /** @type {Change} */
  const removal = { ...seenAt(table, number), verb: "remove", words, undoes, fromSheet: true };
  return void update(table.game.id, (local) => add(local, removal));
}

/**
 * Put back a hand that was removed from before the line at this index.
 * @param {Table} whole @param {number} index @param {Hand} hand
 */
export function restore(whole, index, hand) {
  const lines = whole.lines.slice(0, index);
  const inTurn = replay(whole.entry, whole.game, lines).dealer;
  const table = { ...whole, lines, inTurn, dealer: hand.dealer ?? inTurn };
  rewrite(whole, table, asFirstSaid(whole, hand), true);
}

/** The hand without what the server added to it. @param {Table} table @param {Hand} hand */
const asFirstSaid = ({ entry }, hand) => ({
  ...hand,
  scores: undefined,
  points: scoreOf(entry, hand).points ? undefined : hand.points,
  dealer: undefined,
  dealer_override: undefined,
});

/** @param {Table} table */
export function undo(table) {
  const number = table.lines.length;
  const line = table.lines[number - 1];
  const { hand, points } = line;
  const words = say("undone", { number, what: describeInFull(table, hand, points) });
  /** @type {Change} */
  const removal = { ...seenAt(table, number), verb: "remove", words };
  const inTurn = replay(table.entry, table.game, table.lines.slice(0, -1)).dealer;
  // The deal goes back to whoever dealt the hand, also if that was out of turn.
  const deal = hand.dealer != null && hand.dealer !== inTurn && dealing(table, number, hand.dealer);
  const said = {
    ...asFirstSaid(table, hand),
    ...(deal && { dealer: hand.dealer, dealer_override: true }),
  };
  const undone = { number, hand: said, points, players: removal.players || [] };
  update(table.game.id, (local) => {
    const next = takeBack({ ...local, undone: [...local.undone, undone] }, line, removal);
    return deal ? addDealer(next, deal) : next;
  });
}

/** The hand that a redo would bring back, in today's seats. @param {Table} table @param {LocalGame} local */
export function redoable(table, { undone }) {
  const last = undone[undone.length - 1];
  if (!table.playing || last?.number !== table.lines.length + 1) return undefined;
  const { hand, sure } = reseated(last.hand, last.players, table.players);
  const points = scoreOf(table.entry, hand).points || hand.points || last.points;
  return sure ? { hand, points } : undefined;
}

/** It gets a new id, since a hand that has gone stays gone. @param {Table} table @param {LocalGame} local */
export function redo(table, local) {
  const last = redoable(table, local);
  if (!last) return;
  const change = recording(table, last.hand, last.points);
  update(local.id, (now) => addHand({ ...now, undone: now.undone.slice(0, -1) }, change));
}

/** @param {"call-time" | "abandon" | "resume"} verb @returns {Change} */
export const stopping = (verb) => ({ key: newId(), verb, words: say(verb.replace("-", "_")) });

/** @param {Table} table @param {"call-time" | "abandon" | "resume"} verb */
export function stop(table, verb) {
  const change = stopping(verb);
  update(table.game.id, (local) => add(local, change));
}

/** @param {Table} table @param {number} seat */
export function chooseDealer(table, seat) {
  const change = dealing(table, table.lines.length + 1, seat);
  update(table.game.id, (local) => addDealer(local, change));
}
