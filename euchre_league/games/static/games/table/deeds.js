// What a scorekeeper does to a game. Each shows at once, and waits in the queue.

/** @import { Deed, Hand, Kept, Table } from "../types" */

import { add, newId, takeBack } from "../queue/changes.js";
import { update } from "../queue/store.js";
import { say } from "../words.js";
import { pointsFor } from "./choices.js";
import { replay } from "./replay.js";
import { tellInFull } from "./telling.js";

/** @param {Table} table @param {Hand} hand @param {number} number @param {number[]} points @returns {Deed} */
function recording(table, hand, number, points) {
  const id = newId();
  const words = say("numbered", { number, what: tellInFull(table, hand, points) });
  return { key: id, verb: "record", target: id, hand: { ...hand, id, number }, points, words };
}

/** @param {Table} table @param {Hand} said @param {number} number */
export function record(table, said, number) {
  const hand =
    table.dealer === table.inTurn ? said : { ...said, dealer: table.dealer, dealer_override: true };
  const deed = recording(table, hand, number, pointsFor(table.menu, hand));
  update(table.game.id, (kept) => add({ ...kept, undone: [] }, deed));
}

/** @param {Table} table */
export function undo(table) {
  const number = table.lines.length;
  const { id, hand, points, result } = table.lines[number - 1];
  const words = say("undone", { number, what: tellInFull(table, hand, points) });
  /** @type {Deed} */
  const removal = { key: newId(), verb: "remove", target: id, words };
  // What the server added to the hand is left out, so that a redo says what was first said.
  const inTurn = replay(table.game, table.lines.slice(0, -1)).dealer;
  const said = {
    ...hand,
    scores: undefined,
    points: result ? undefined : hand.points,
    dealer: hand.dealer === inTurn ? undefined : hand.dealer,
  };
  const undone = { number, hand: said, points };
  update(table.game.id, (kept) => takeBack({ ...kept, undone: [...kept.undone, undone] }, removal));
}

/** The hand that a redo would bring back. @param {Table} table @param {Kept} kept */
export function redoable(table, { undone }) {
  const last = undone[undone.length - 1];
  return table.playing && last?.number === table.lines.length + 1 ? last : undefined;
}

/** It gets a new id, since a hand that has gone stays gone. @param {Table} table @param {Kept} kept */
export function redo(table, kept) {
  const last = redoable(table, kept);
  if (!last) return;
  const deed = recording(table, last.hand, last.number, last.points);
  update(kept.id, (now) => add({ ...now, undone: now.undone.slice(0, -1) }, deed));
}

/** @param {"call-time" | "abandon" | "resume"} verb @returns {Deed} */
export const stopping = (verb) => ({ key: newId(), verb, words: say(verb.replace("-", "_")) });

/** @param {Table} table @param {"call-time" | "abandon" | "resume"} verb */
export function stop(table, verb) {
  const deed = stopping(verb);
  update(table.game.id, (kept) => add(kept, deed));
}

/** The next hand says so to the server. @param {Table} table @param {number} seat */
export function chooseDealer(table, seat) {
  const dealer = { number: table.lines.length + 1, seat };
  update(table.game.id, (kept) => ({ ...kept, dealer }));
}
