// The parts from which the steps of a hand are put together.

/** @import { Draft, Table } from "../types" */
/** @import { Child } from "../dom.js" */

import { button, make } from "../dom.js";
import { say, signed } from "../words.js";
import { describeDetails, describePoints, isMakers, nameAt, shortSideName } from "./describe.js";
import { contractsLeft, everySide, pointsFor, sideOf } from "./entry.js";

/** @type {Record<string, string>} */
const PIPS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };
// A button has room to name this many sides. More go by their part in the hand.
const MOST_NAMED = 3;
// With more seats than this, they fill the corners and have no room for points.
export const ROOMY_SEATS = 4;

/** The question of a step, which takes the focus. @param {string} text */
export const ask = (text) => make("h2.fit", { id: "ask", tabindex: -1 }, text);

/** @param {string} text */
export const forScreenReader = (text) => make("span.visually-hidden", {}, ` ${text}`);

/** A step's question, with the details chosen so far. @param {Table} table @param {Draft} draft @param {string} question @param {Child} [beside] */
export function heading(table, draft, question, beside) {
  const noted = describeDetails(table, { ...draft, stuck: undefined });
  return make(
    "div.heading",
    {},
    make("div", {}, ask(question), noted && make("p", {}, noted)),
    beside,
  );
}

/** Buttons in rows, as many across as leaves each the most room. @param {Child[]} buttons @param {Record<string, string>} attributes */
export function grid(buttons, attributes = {}) {
  const count = buttons.filter(Boolean).length;
  return make(
    `div.choices.by-${count > 15 ? 6 : count > 12 ? 5 : count > 9 ? 4 : count > 4 ? 3 : 2}`,
    attributes,
    buttons,
  );
}

/**
 * The table as people sit. `actionFor` gives what a tap on a seat does, if anything.
 * @param {Table} table
 * @param {string} question
 * @param {(seat: number) => object | undefined} actionFor
 * @param {(seat: number) => Child | Child[]} [noteFor]
 */
export function seating(table, question, actionFor, noteFor) {
  const { entry } = table;
  const seats = placesFor(entry.seats).map((place, seat) => {
    const classes = `.face.seat.at-${seat}.side-${sideOf(entry, seat)}${place}`;
    const deals = seat === table.dealer && make("span.dealer", {}, ` ${say("dealer")}`);
    const inside = [make("b.fit", {}, nameAt(table, seat)), noteFor?.(seat) || deals].flat();
    const action = actionFor(seat);
    return action ? button(classes, action, inside) : make(`div${classes}`, {}, inside);
  });
  const crowded = entry.seats > ROOMY_SEATS ? ".crowded" : "";
  return make(`div.seating.of-${entry.seats}${crowded}`, {}, ask(question), seats);
}

/** Each seat's row and column on a grid of 3 by 12, clockwise from the bottom. @param {number} seats */
function placesFor(seats) {
  const flanks = seats < 4 ? 0 : 2;
  const bottom = Math.floor((seats - flanks) / 2);
  const row = (/** @type {number} */ number, /** @type {number} */ count) =>
    [[5], [3, 7], [1, 5, 9]][count - 1].map((column) => `.row-${number}.column-${column}`);
  const [left, right] = flanks ? [[".row-2.column-1"], [".row-2.column-9"]] : [[], []];
  const [first, ...others] = row(3, bottom);
  return [first, ...left, ...row(1, seats - flanks - bottom), ...right, ...others.reverse()];
}

/** Points with their sign. A loss stands out. @param {Table} table @param {number} points */
export const pointsLabel = ({ entry }, points) =>
  make(points < 0 && !entry.ending.low_wins ? "b.minus" : "b", {}, signed(points));

/**
 * What a hand would score, the makers first. If `named`, only those who score, each with a name.
 * @param {Table} table @param {Draft} hand @param {boolean} named
 */
export function worth(table, hand, named) {
  const points = pointsFor(table.entry, hand);
  const makers = everySide(table.entry).filter((side) => isMakers(table, hand, side));
  const others = everySide(table.entry).filter((side) => !makers.includes(side));
  const alike = others.length > 2 && others.every((side) => points[side] === points[others[0]]);
  const unnamed =
    others.length === 1 ? [...makers, ...others] : others.slice(0, alike ? 1 : undefined);
  const shares = named
    ? [makers, others].flatMap((sides) => namedShares(table, hand, points, sides))
    : unnamed.map((side) => make(`span.side-${side}`, {}, pointsLabel(table, points[side])));
  const shown = make(named ? "span.worth.named" : "span.worth", { "aria-hidden": "true" }, shares);
  return [shown, forScreenReader(describePoints(table, points))];
}

/** @param {Table} table @param {Draft} hand @param {number[]} points @param {number[]} sides the makers, or the rest */
function namedShares(table, hand, points, sides) {
  const share = (/** @type {number} */ side, /** @type {string} */ name) =>
    points[side] !== 0 &&
    make(`span.fit.side-${side}`, {}, pointsLabel(table, points[side]), ` ${name}`);
  const { entry } = table;
  const crowded = entry.sides > MOST_NAMED || entry.seats > ROOMY_SEATS;
  if (crowded && sides.length > 1 && sides.every((side) => points[side] === points[sides[0]])) {
    return [share(sides[0], say(isMakers(table, hand, sides[0]) ? "makers" : "defenders"))];
  }
  return sides.map((side) => share(side, shortSideName(table, side, hand)));
}

/**
 * A button that records the draft with these last facts.
 * @param {Table} table @param {Draft} draft @param {Draft} facts
 * @param {Child | Child[]} label @param {boolean} named
 */
export function outcome(table, draft, facts, label, named) {
  const points = worth(table, { ...draft, ...facts }, named);
  return button(".face", { record: facts }, make("b.label", {}, label), points);
}

/**
 * A button that sets one fact of the draft or takes it away, if the rules leave room for it.
 * @param {Table} table @param {Draft} draft @param {keyof Draft} name @param {unknown} value
 * @param {Child | Child[]} label
 */
export function toggle(table, draft, name, value, label) {
  if (!contractsLeft(table, { ...draft, [name]: value }).length) return undefined;
  const pressed = draft[name] === value;
  const made = button(".toggle", { choose: { [name]: pressed ? null : value } }, label);
  made.setAttribute("aria-pressed", String(pressed));
  made.dataset.keep = `${name}-${value}`;
  return made;
}

/** A suit's pip with its name, or the name of a call with no trump. @param {string} trump */
export function trumpLabel(trump) {
  const pip =
    PIPS[trump] && make(`span.pip.${trump}`, { "aria-hidden": "true" }, `${PIPS[trump]}\ufe0e`);
  return [pip, make("span.suit.fit", {}, say(trump))];
}
