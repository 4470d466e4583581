// Correcting, removing or inserting a hand at the table, where the server's sheet is out of reach.

/** @import { Table } from "../types" */

import { button, byId, make, paint } from "../dom.js";
import { say } from "../words.js";
import { remove } from "./actions.js";
import { describeInFull } from "./describe.js";
import { beginEdit } from "./pad.js";
import { showPanel } from "./panels.js";

/** @param {Table} table @param {string} id the hand's */
export function showHand(table, id) {
  const index = table.lines.findIndex((line) => line.id === id);
  if (index < 0) return showPanel("hands");
  const { hand, points } = table.lines[index];
  const choices = ["correct", "insert", "remove"].map((verb) =>
    button(verb === "remove" ? ".danger" : "", { verb, id }, say(`${verb}_hand`)),
  );
  paint(byId("hand-title"), say("hand_number", { number: index + 1 }));
  paint(
    byId("hand"),
    make("p", {}, describeInFull(table, hand, points)),
    make("div.menu.card", {}, choices),
  );
  showPanel("hand");
}

/** @param {Table} table @param {{verb: string, id: string}} choice */
export function editHand(table, { verb, id }) {
  const index = table.lines.findIndex((line) => line.id === id);
  showPanel(index < 0 || verb === "remove" ? "hands" : "");
  if (index < 0) return;
  if (verb === "remove") remove(table, index);
  else beginEdit(table, index, verb === "insert");
}
