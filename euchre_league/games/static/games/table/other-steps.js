// What is close at hand and out of the way: a hand's details, and hands that aren't played out.

/** @import { Draft, Table } from "../types" */
/** @import { Child } from "../dom.js" */

import { button, make } from "../dom.js";
import { say } from "../words.js";
import { valuesOf } from "./choices.js";
import { ask, seating, toggle, trumpLabel } from "./widgets.js";
import { nameAt } from "./describe.js";

/** @param {Table} table */
const farmers = ({ menu, dealer }) => menu.farmers[dealer ?? menu.seats];

/** @param {Table} table */
export function other(table) {
  const choice = (/** @type {string} */ name, /** @type {object} */ action, note = "") =>
    button(
      ".face",
      action,
      make("b.label", {}, say(name)),
      note && make("span.worth", {}, ` ${note}`),
    );
  const redeals = table.menu.redeals.filter((reason) => reason !== "farmer");
  const choices = [
    choice("renege", { choose: { screen: null, kind: "penalty" } }),
    choice("change_dealer", { choose: { screen: "dealer" } }),
    ...redeals.map((reason) =>
      choice(reason, { record: { kind: "redeal", reason, farmer: null } }, say("same_dealer")),
    ),
    farmers(table).length > 0 && choice("farmer", { choose: { screen: "farmer" } }),
  ];
  return [
    make("div.heading", {}, ask(say("what_else"))),
    make("div.choices.by-2.wordy", {}, choices),
  ];
}

/** @param {Table} table */
export function dealer(table) {
  return [seating(table, say("who_deals"), (seat) => ({ deal: seat }))];
}

/** @param {Table} table */
export function farmer(table) {
  const dealtAgain = table.menu.redeals.includes("farmer");
  const action = (/** @type {number} */ seat) =>
    dealtAgain
      ? { record: { kind: "redeal", reason: "farmer", farmer: { seat } } }
      : { choose: { screen: null, farmer: { seat } } };
  return [
    seating(table, say("who_farmed"), (seat) =>
      farmers(table).includes(seat) ? action(seat) : undefined,
    ),
  ];
}

/** @param {Table} table @param {Draft} draft */
export function details(table, draft) {
  const { menu } = table;
  /**
   * @template T
   * @param {keyof Draft} name @param {T[]} values @param {(value: T) => Child | Child[]} label
   */
  const line = (name, values, label) => {
    const toggles = values.map((value) => toggle(table, draft, name, value, label(value)));
    const title = make("p", { "aria-hidden": "true" }, say(name));
    const group = { role: "group", "aria-label": say(name) };
    return (
      toggles.some(Boolean) && make(`div.detail.${name}`, group, title, make("div", {}, toggles))
    );
  };
  const lines = [
    line("trump", menu.trumps, trumpLabel),
    line("round", [1, 2], String),
    menu.results && line("tricks", valuesOf(menu.played, "tricks"), String),
    line("lone_defender", valuesOf(menu.played, "lone_defender"), (seat) =>
      make("span.fit", {}, nameAt(table, seat)),
    ),
  ];
  return [make("div.heading", {}, ask(say("details"))), make("div.details", {}, lines)];
}
