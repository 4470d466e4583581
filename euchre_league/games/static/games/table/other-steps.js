// The less usual steps: a hand's details, hands that aren't played out, and adjustments.

/** @import { Draft, Hand, Table } from "../types" */
/** @import { Child } from "../dom.js" */

import { button, byId, make } from "../dom.js";
import { say } from "../words.js";
import { nameAt, sideName } from "./describe.js";
import { everySide, hasStep, trumpsOf, upTo } from "./entry.js";
import { hasNoMaker } from "./steps.js";
import { ask, seating, toggle, trumpLabel } from "./widgets.js";

/** @param {Table} table */
const farmers = ({ entry, dealer }) => entry.farmers[dealer ?? entry.seats];

/** @param {Table} table */
export function other(table) {
  const { kinds, redeals, no_adjusting } = table.entry;
  const choice = (/** @type {string} */ name, /** @type {object} */ action, note = "") =>
    button(
      ".face",
      action,
      make("b.label", {}, say(name)),
      note && make("span.worth", {}, ` ${note}`),
    );
  const choices = [
    choice("renege", { choose: { screen: null, kind: "penalty" } }),
    choice("change_dealer", { choose: { screen: "dealer" } }),
    ...redeals
      .filter((reason) => reason !== "farmer")
      .map((reason) =>
        choice(reason, { record: { kind: "redeal", reason, farmer: null } }, say("same_dealer")),
      ),
    farmers(table).length > 0 && choice("farmer", { choose: { screen: "farmer" } }),
    // "No maker" has taken its corner of the table.
    kinds.passed && hasNoMaker(table, {}) && choice("all_passed", { record: { kind: "passed" } }),
    kinds.adjustment && !no_adjusting && choice("adjust", { choose: { screen: "adjustment" } }),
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
  const dealtAgain = table.entry.redeals.includes("farmer");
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

/** @param {Table} table */
export function adjustment(table) {
  const { points: most, note: longest } = table.entry.limits;
  const fields = everySide(table.entry).map((side) =>
    make(
      `label.side-${side}`,
      {},
      make("span.fit", {}, sideName(table, side)),
      make("input", { type: "number", name: "points", min: -most, max: most, placeholder: "0" }),
    ),
  );
  const note = make("input", { id: "note", maxlength: longest, autocomplete: "off" });
  return [
    make("div.heading", {}, make("div", {}, ask(say("adjust")), make("p", {}, say("adjust_help")))),
    make(
      fields.length > 3 ? "div.adjustment" : "div.adjustment.roomy",
      {},
      fields,
      make("label.note", {}, make("span", {}, say("note")), note),
    ),
  ];
}

/** The adjustment that was typed. If it can't be saved, the browser says why. @returns {Hand | undefined} */
export function typedAdjustment() {
  const inputs = [...byId("pad").querySelectorAll("input")];
  const note = inputs.pop()?.value.trim() || undefined;
  const points = inputs.map((input) => Number(input.value));
  const typed = points.some(Boolean) || inputs.some((input) => input.validity.badInput);
  inputs[0].setCustomValidity(typed ? "" : say("no_points"));
  const valid = inputs.every((input) => input.reportValidity());
  return valid ? { kind: "adjustment", points, note } : undefined;
}

/** @param {Table} table @param {Draft} draft */
export function details(table, draft) {
  const { entry } = table;
  /**
   * @template T
   * @param {keyof Draft} name @param {T[]} values @param {(value: T) => Child | Child[]} label
   */
  const line = (name, values, label) => {
    const toggles = values.map((value) => toggle(table, draft, name, value, label(value)));
    const title = make("p", { "aria-hidden": "true" }, say(`${name}_detail`));
    const group = { role: "group", "aria-label": say(`${name}_detail`) };
    return (
      toggles.some(Boolean) && make(`div.detail.${name}`, group, title, make("div", {}, toggles))
    );
  };
  const fitted = (/** @type {string} */ text) => make("span.fit", {}, text);
  const calls = new Set(entry.contracts.flatMap(({ hand }) => hand.call || []));
  const played = !draft.kind;
  const lines = [
    line("trump", trumpsOf(entry), trumpLabel),
    line("round", [1, 2], String),
    line("upcard", ["joker"], () => fitted(say("benny"))),
    played && hasStep(entry, "result") && line("tricks", upTo(entry.tricks), String),
    played && line("conceded", [true], () => fitted(say("agreed_tricks"))),
    !played && !hasStep(entry, "bid") && line("call", [...calls], fitted),
    line("lone_defender", upTo(entry.seats - 1), (seat) => fitted(nameAt(table, seat))),
  ];
  return [make("div.heading", {}, ask(say("details"))), make("div.details", {}, lines)];
}
