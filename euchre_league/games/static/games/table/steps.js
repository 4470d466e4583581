// The usual way through a hand: who called, the bid if there is one, and what happened.

/** @import { Draft, Preferences, Row, Table } from "../types" */

import { button, make } from "../dom.js";
import { say, signed } from "../words.js";
import { hasBids, rowsLeft, valuesOf } from "./choices.js";
import { otherPhoneNotice } from "./other-phone.js";
import { ask, outcome, seating, toggle, trumpLabel, forScreenReader, worth } from "./widgets.js";
import { nameAt, describeDetails, shortSideName } from "./describe.js";

/** @param {Table} table @param {Draft} draft @param {Preferences} preferences */
export function stepOf({ menu }, draft, preferences) {
  if (draft.screen) return draft.screen;
  if (draft.maker === undefined) return "who";
  if (hasBids(menu) && draft.bid === undefined) return "bid";
  if (draft.kind === "penalty") return "offender";
  if (preferences.trump && !draft.trump) return "trump";
  return hasBids(menu) ? "tricks" : "result";
}

/** @param {Table} table @param {Draft} draft */
export function who(table, draft) {
  const question = say(hasBids(table.menu) ? "who_bid" : "who_called");
  const round = seating(table, question, (maker) => ({ choose: { maker } }));
  const noted =
    draft.kind === "penalty" ? say("renege") : describeDetails(table, draft) || otherPhoneNotice(table);
  if (noted) round.append(make("p.noted.fit", {}, noted));
  if (draft.kind) return [round];
  if (table.menu.passes)
    round.append(button(".corner.left", { record: { kind: "passed" } }, say("all_passed")));
  round.append(button(".corner.right", { choose: { screen: "other" } }, say("other")));
  return [round];
}

/** @param {Table} table @param {Draft} draft */
export function bid(table, draft) {
  const rows = rowsLeft(table, draft).filter((row) => row.alone === draft.alone);
  const side = Number(draft.maker) % table.menu.sides;
  const bids = valuesOf(rows, "bid").map((bid) => {
    const taking = (/** @type {number} */ tricks) =>
      rows.find((row) => row.bid === bid && row.tricks === tricks);
    const [first, last] = [taking(bid), taking(0)].map((row) => row && signed(row.points[side]));
    const stake = first && make("span.worth", {}, ` ${say("or", { first, last })}`);
    return button(".face", { choose: { bid } }, make("b.label.count", {}, String(bid)), stake);
  });
  const question = say("what_bid", { maker: nameAt(table, draft.maker) });
  return [
    heading(table, draft, question),
    make("div.toggles", {}, toggle(table, draft, "alone", true, say("alone")), stuck(table, draft)),
    make(`div.choices.by-${bids.length > 4 ? 4 : 2}`, {}, bids),
  ];
}

/** @param {Table} table @param {Draft} draft */
export function trump(table, draft) {
  const suits = table.menu.trumps.map((trump) =>
    button(".face", { choose: { trump } }, trumpLabel(trump)),
  );
  return [heading(table, draft, say("what_trump")), make("div.choices.by-2.trumps", {}, suits)];
}

/** @param {Table} table @param {Draft} draft */
export function tricks(table, draft) {
  const counts = valuesOf(rowsLeft(table, draft), "tricks");
  const buttons = counts.map((tricks) => {
    const made = outcome(
      table,
      draft,
      { tricks },
      [String(tricks), forScreenReader(say("trick_unit", { count: tricks }))],
      false,
    );
    made.classList.add("counted");
    return made;
  });
  const makers = Number(draft.maker) % 2;
  const [first, last] = [makers, 1 - makers].map((side) => shortSideName(table, side, draft));
  return [
    heading(
      table,
      draft,
      say(draft.alone ? "tricks_taken_alone" : "tricks_taken", { bid: draft.bid }),
    ),
    make("p.key.fit", { "aria-hidden": "true" }, say("points_of", { first, last })),
    make(`div.choices.by-${counts.length > 9 ? 5 : 3}`, {}, buttons),
  ];
}

/** @param {Table} table @param {Draft} draft @param {Preferences} preferences */
export function result(table, draft, preferences) {
  const rows = rowsLeft(table, draft);
  const groups = [rows.filter((row) => !row.alone), rows.filter((row) => row.alone)].filter(
    (each) => each.length,
  );
  const columns = groups.map((group) => {
    const title = say(group[0].alone ? "alone" : "together");
    const titled = rows.some((row) => row.alone);
    const attributes = titled ? { role: "group", "aria-label": title } : {};
    const label = titled && make("p", { "aria-hidden": "true" }, title);
    return make(
      `div.column${group[0].alone ? ".alone" : ""}`,
      attributes,
      label,
      results(table, draft, group, preferences),
    );
  });
  const question = say("called", { maker: nameAt(table, draft.maker) });
  return [heading(table, draft, question, stuck(table, draft)), make("div.columns", {}, columns)];
}

/** @param {Table} table @param {Draft} draft */
export function offender(table, draft) {
  const action = (/** @type {number} */ offender) => ({ record: { offender } });
  const round = seating(table, say("who_reneged"), action, (offender) =>
    worth(table, { ...draft, offender }, true),
  );
  const alone = !hasBids(table.menu) && toggle(table, draft, "alone", true, say("on_a_loner"));
  if (alone) alone.classList.add("corner", "left");
  if (alone) round.append(alone);
  return [round];
}

/**
 * One button a result, or a count of tricks. Where the defenders' tricks decide the points, one
 * for each way that they can fall.
 * @param {Table} table @param {Draft} draft @param {Row[]} rows @param {Preferences} preferences
 */
function results(table, draft, rows, preferences) {
  const { alone } = rows[0];
  const lone = alone && forScreenReader(say("alone"));
  const euchres = rows.filter((row) => row.result === "euchred");
  const fallen = new Set(euchres.map((row) => String(row.points))).size > 1 ? euchres : [];
  const plain = rows.filter((row) => !fallen.includes(row));
  const whole = preferences.tricks
    ? valuesOf(plain, "tricks")
        .reverse()
        .map((tricks) =>
          outcome(
            table,
            draft,
            { alone, tricks },
            [`${tricks} ${say("trick_unit", { count: tricks })}`, lone],
            true,
          ),
        )
    : ["made", "march", "euchred"]
        .filter((result) => plain.some((row) => row.result === result))
        .map((result) => outcome(table, draft, { alone, result }, [say(result), lone], true));
  return [
    make(
      fallen.length ? "div.choices.across" : `div.choices.by-${whole.length > 3 ? 2 : 1}`,
      {},
      whole,
    ),
    ...splits(table, draft, fallen),
  ];
}

/** @param {Table} table @param {Draft} draft @param {Row[]} rows */
function splits(table, draft, rows) {
  if (!rows.length) return [];
  const [first, last] = [0, 1, 2].filter((seat) => seat !== draft.maker);
  const taken = (/** @type {Row} */ row) => /** @type {number[]} */ (row.tricks_by_seat);
  const lead = (/** @type {Row} */ row) => taken(row)[first] - taken(row)[last];
  const buttons = [...rows]
    .sort((a, b) => lead(b) - lead(a))
    .map((row) =>
      outcome(
        table,
        draft,
        { tricks_by_seat: taken(row) },
        `${taken(row)[first]}–${taken(row)[last]}`,
        false,
      ),
    );
  const title = say("split", { first: nameAt(table, first), last: nameAt(table, last) });
  return [
    make("p.fit", {}, title),
    make("div.choices.by-5", { role: "group", "aria-label": title }, buttons),
  ];
}

/** @param {Table} table @param {Draft} draft */
const stuck = (table, draft) => toggle(table, draft, "stuck", true, say("stuck"));

/** @param {Table} table @param {Draft} draft @param {string} question @param {HTMLElement} [beside] */
function heading(table, draft, question, beside) {
  const noted = describeDetails(table, { ...draft, stuck: undefined });
  return make(
    "div.heading",
    {},
    make("div", {}, ask(question), noted && make("p", {}, noted)),
    beside,
  );
}
