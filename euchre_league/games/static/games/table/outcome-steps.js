// The last step of a played hand: its result, the makers' tricks, or each side's tricks.

/** @import { Contract, Draft, Preferences, Table } from "../types" */

import { button, make } from "../dom.js";
import { say } from "../words.js";
import { describeCount, describePoints, nameAt, shortSideName, sideName } from "./describe.js";
import { contractOf, contractsLeft, everySide, pointsFor, roleOf, sideOf, upTo } from "./entry.js";
import { stuck } from "./steps.js";
import { forScreenReader, grid, heading, outcome, pointsLabel } from "./widgets.js";

/** The counts of the makers' tricks that are still open. @param {Contract} contract @param {Draft} draft */
const tricksLeft = ({ results }, draft) =>
  [...results.keys()].filter((tricks) => results[tricks] && (draft.tricks ?? tricks) === tricks);

/** @param {number} count */
const trickUnit = (count) => say("trick_unit", { count });

/** Every side, clockwise from the makers. @param {Table} table @param {Draft} draft */
const sidesInTurn = ({ entry }, { maker }) =>
  everySide(entry).map((turn) => sideOf(entry, (maker || 0) + turn));

/** A button that records a hand which the defenders gave up, if they may. @param {Table} table @param {Draft} draft */
function concede(table, draft) {
  const conceded = { ...draft, conceded: true };
  if (draft.conceded || !contractsLeft(table, conceded).length) return undefined;
  const points = forScreenReader(describePoints(table, pointsFor(table.entry, conceded)));
  return button(".toggle.plain", { record: { conceded: true } }, say("conceded"), points);
}

/** @param {Table} table @param {Draft} draft */
export function tricks(table, draft) {
  const buttons = tricksLeft(contractOf(table.entry, draft), draft).map((tricks) => {
    const made = outcome(
      table,
      draft,
      { tricks },
      [String(tricks), forScreenReader(trickUnit(tricks))],
      false,
    );
    made.classList.add("counted");
    return made;
  });
  const [first, last] = sidesInTurn(table, draft).map((side) => shortSideName(table, side, draft));
  const words = draft.call
    ? "tricks_taken_call"
    : draft.alone
      ? "tricks_taken_alone"
      : "tricks_taken";
  const question = say(draft.conceded ? "tricks_agreed" : words, { bid: draft.call || draft.bid });
  return [
    heading(table, draft, question, concede(table, draft)),
    make("p.key.fit", { "aria-hidden": "true" }, say("points_of", { first, last })),
    grid(buttons),
  ];
}

/** Asks for one side's tricks at a time. `draft.counts` has those given so far. @param {Table} table @param {Draft} draft */
export function tricks_by_side(table, draft) {
  const { entry } = table;
  const { counts = [] } = draft;
  const contract = contractOf(entry, draft);
  const sides = sidesInTurn(table, draft);
  const side = sides[counts.length];
  const role = roleOf(entry, draft, side);
  const left = counts.reduce(
    (/** @type {number} */ rest, each) => rest - (each || 0),
    entry.tricks,
  );
  const mayDrop = contract.dropped !== undefined;
  const options =
    role === "maker" ? tricksLeft(contract, draft) : [...upTo(left), ...(mayDrop ? [null] : [])];
  const makers = draft.maker === false ? 0 : counts[0];

  const buttons = options.flatMap((count) => {
    const cell = contract.points[role][Number(makers ?? count)];
    const points = count === null ? contract.dropped : Array.isArray(cell) ? cell[count] : cell;
    const label = () => [
      count === null
        ? make("b.label.fit", {}, say("dropped_out"))
        : make("b.label.count", {}, String(count), forScreenReader(trickUnit(count))),
      make(`span.worth.side-${side}`, {}, " ", pointsLabel(table, Number(points))),
    ];
    const given = [...counts, count];
    const [rest, unasked] = [left - (count || 0), sides.length - given.length];
    if (unasked > 1 && (rest || mayDrop))
      return [button(".face", { choose: { counts: given } }, label())];
    // A last side with no trick may have played or dropped out, so each gets a button.
    return (rest || !mayDrop ? [rest] : [0, null]).map((last) => {
      const all = [...given, ...Array(unasked).fill(last)];
      const record = {
        [String(entry.by_side)]: everySide(entry).map((each) => all[sides.indexOf(each)]),
      };
      const worked = ` ${nameAt(table, sides[given.length])} ${describeCount(last)}`;
      const note = make("span.rest.fit", {}, worked);
      return button(".face", { record }, label(), unasked === 1 && note);
    });
  });
  const soFar = counts.map(
    (count, turn) => `${nameAt(table, sides[turn])} ${describeCount(count)}`,
  );
  const question = say("tricks_for", { side: sideName(table, side) });
  return [
    heading(
      table,
      draft,
      question,
      !counts.length &&
        (concede(table, draft) || (!draft.bid && !draft.call && stuck(table, draft))),
    ),
    counts.length > 0 &&
      make("p.key.fit", {}, [say("tricks_left", { count: left }), ...soFar.reverse()].join(" · ")),
    grid(buttons),
  ];
}

/** A column for playing with a partner and one for alone, and a row for each special call. @param {Table} table @param {Draft} draft @param {Preferences} preferences */
export function result(table, draft, preferences) {
  const contracts = contractsLeft(table, draft);
  const plain = [undefined, true].flatMap(
    (lone) => contracts.find(({ hand, alone }) => !hand.call && alone === lone) || [],
  );
  const titled = plain.some(({ alone }) => alone);
  /** @param {string} classes @param {string | false | undefined} title @param {Contract} contract */
  const group = (classes, title, contract) =>
    make(
      classes,
      title ? { role: "group", "aria-label": title } : {},
      title && make("p", { "aria-hidden": "true" }, title),
      results(table, draft, contract, preferences),
    );
  const columns = plain.map((contract) =>
    contract.alone
      ? group("div.column.alone", say("alone"), contract)
      : group("div.column", titled && say("together"), contract),
  );
  const question = say("called", { maker: nameAt(table, draft.maker) });
  return [
    heading(table, draft, question, stuck(table, draft)),
    make("div.columns", {}, columns),
    ...contracts
      .filter(({ hand }) => hand.call)
      .map((each) => group("div.column.call", each.hand.call, each)),
  ];
}

/**
 * One button for each result. Where tricks decide a result's points, one for each count of them.
 * @param {Table} table @param {Draft} draft @param {Contract} contract @param {Preferences} preferences
 */
function results(table, draft, contract, preferences) {
  const { hand } = contract;
  const how = (hand.call || hand.alone) && forScreenReader(hand.call || say("alone"));
  const open = tricksLeft(contract, draft).reverse();
  const uneven = open.filter((tricks) => Array.isArray(contract.points.others?.[tricks]));
  const unevenResults = uneven.map((tricks) => contract.results[tricks]);
  const even = open.filter((tricks) => !unevenResults.includes(contract.results[tricks]));
  const byName = (/** @type {number} */ tricks) =>
    contract.by_result.includes(String(contract.results[tricks]));
  // A special call needs every trick, so it is never just "made".
  const short = hand.call && (contract.results.includes("made") ? "made" : "euchred");
  const buttons = preferences.tricks
    ? even.map((tricks) =>
        outcome(table, draft, { ...hand, tricks }, [`${tricks} ${trickUnit(tricks)}`, how], true),
      )
    : ["made", "march", "euchred"]
        .filter((result) =>
          even.some((tricks) => contract.results[tricks] === result && byName(tricks)),
        )
        .map((result) =>
          outcome(
            table,
            draft,
            { ...hand, result },
            [say(result === short ? "short" : result), how],
            true,
          ),
        );
  const counted = (preferences.tricks ? [] : even.filter((tricks) => !byName(tricks))).map(
    (tricks) =>
      outcome(
        table,
        draft,
        { ...hand, tricks },
        [String(tricks), forScreenReader(trickUnit(tricks)), how],
        false,
      ),
  );
  const across = uneven.length || (hand.call && buttons.length <= 3);
  return [
    make(
      across
        ? "div.choices.across"
        : `div.choices.by-${hand.call ? 3 : buttons.length > 3 ? 2 : 1}`,
      {},
      buttons,
    ),
    counted.length > 0 && make("p", { "aria-hidden": "true" }, say("or_tricks")),
    counted.length > 0 && make("div.choices.across.tight", {}, counted),
    ...splits(
      table,
      draft,
      contract,
      open.filter((tricks) => !even.includes(tricks)),
    ),
  ];
}

/**
 * Where the defenders' own tricks decide the points: a button for each way that two of them can
 * share the tricks. More defenders are asked one at a time.
 * @param {Table} table @param {Draft} draft @param {Contract} contract @param {number[]} counts of the makers' tricks
 */
function splits(table, draft, { hand }, counts) {
  if (!counts.length) return [];
  const { entry } = table;
  const makers = sideOf(entry, Number(draft.maker));
  const [first, last, ...more] = everySide(entry).filter((side) => side !== makers);
  if (more.length) {
    return [
      button(".face", { choose: { ...hand, screen: "tricks_by_side" } }, say("count_tricks")),
    ];
  }
  const buttons = counts
    .flatMap((tricks) =>
      upTo(entry.tricks - tricks).map((own) => ({
        [makers]: tricks,
        [first]: own,
        [last]: entry.tricks - tricks - own,
      })),
    )
    .sort((a, b) => b[first] - b[last] - (a[first] - a[last]))
    .map((taken) => {
      const facts = { ...hand, [String(entry.by_side)]: Object.values(taken) };
      return outcome(table, draft, facts, `${taken[first]}–${taken[last]}`, false);
    });
  const title = say("split", { first: sideName(table, first), last: sideName(table, last) });
  return [
    make("p.fit", {}, title),
    make("div.choices.by-5", { role: "group", "aria-label": title }, buttons),
  ];
}
