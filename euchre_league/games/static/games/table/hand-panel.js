// Correcting, removing or inserting a hand at the table, where the server's sheet is out of reach.

/** @import { Hand, Table } from "../types" */

import { button, byId, make, paint } from "../dom.js";
import { say } from "../words.js";
import { remove, restore } from "./actions.js";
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

/** @param {Table} table @param {{verb: string, id: string, hand: Hand}} choice */
export function editHand(table, { verb, id, hand }) {
  const index = table.lines.findIndex((line) => line.id === id);
  if (index < 0) return showPanel("hands");
  if (verb === "remove") return removeHand(table, index);
  showPanel(verb === "restore" ? "hands" : "");
  if (verb === "restore") restore(table, index, hand);
  else beginEdit(table, index, verb === "insert");
}

/** Remove a hand, and offer to put it back before the one that followed it. @param {Table} table @param {number} index */
function removeHand(table, index) {
  const [{ hand, points }, next] = table.lines.slice(index);
  const words = describeInFull(table, hand, points);
  remove(table, index);
  // The table's Redo brings the last hand back.
  if (!next) return showPanel("");
  paint(
    byId("hand"),
    make("p.notice", { role: "status" }, say("removed", { what: words })),
    make("div.menu.card", {}, button("", { verb: "restore", id: next.id, hand }, say("undo"))),
  );
}
