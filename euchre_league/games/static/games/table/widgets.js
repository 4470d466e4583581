// The parts from which the steps of a hand are put together.

/** @import { Draft, Hand, Table } from "../types" */
/** @import { Child } from "../dom.js" */

import { button, make } from "../dom.js";
import { say, signed } from "../words.js";
import { pointsFor, rowsLeft } from "./choices.js";
import { nameAt, shortSideName, describePoints } from "./describe.js";

/** @type {Record<string, string>} */
const PIPS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" };

/** The question of a step, which takes the focus. @param {string} text */
export const ask = (text) => make("h2.fit", { id: "ask", tabindex: -1 }, text);

/** @param {string} text */
export const forScreenReader = (text) => make("span.visually-hidden", {}, ` ${text}`);

/**
 * The table as people sit. `actionFor` gives what a tap on a seat does, if anything.
 * @param {Table} table
 * @param {string} question
 * @param {(seat: number) => object | undefined} actionFor
 * @param {(seat: number) => Child | Child[]} [noteFor]
 */
export function seating(table, question, actionFor, noteFor) {
  const seats = table.game.players.map((_, seat) => {
    const classes = `.face.seat.at-${seat}.side-${seat % table.menu.sides}`;
    const deals = seat === table.dealer && make("span.dealer", {}, ` ${say("dealer")}`);
    const inside = [make("b.fit", {}, nameAt(table, seat)), noteFor ? noteFor(seat) : deals].flat();
    const action = actionFor(seat);
    return action ? button(classes, action, inside) : make(`div${classes}`, {}, inside);
  });
  return make(`div.seating.of-${seats.length}`, {}, ask(question), seats);
}

/**
 * What a hand would score: the makers' side first, and only those who score if they are named.
 * @param {Table} table @param {Hand} hand @param {boolean} named
 */
export function worth(table, hand, named) {
  const points = pointsFor(table.menu, hand);
  const makers = Number(hand.maker) % points.length;
  const others = [...points.keys()].filter((side) => side !== makers);
  const all = points.length > 2 ? others : [makers, ...others];
  const sides = named ? [makers, ...others].filter((side) => points[side]) : all;
  const shares = sides.map((side) => {
    const figure = make(points[side] < 0 ? "b.minus" : "b", {}, signed(points[side]));
    if (!named) return make(`span.side-${side}`, {}, figure);
    return make(`span.fit.side-${side}`, {}, figure, ` ${shortSideName(table, side, hand)}`);
  });
  const shown = make(named ? "span.worth.named" : "span.worth", { "aria-hidden": "true" }, shares);
  return [shown, forScreenReader(describePoints(table, points))];
}

/**
 * A button that records the draft with these last facts.
 * @param {Table} table @param {Draft} draft @param {Hand} facts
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
  if (!rowsLeft(table, { ...draft, [name]: value }).length) return undefined;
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
