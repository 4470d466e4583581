// The first steps of a hand: who called, with whom, the bid and trump. The server gives their order.

/** @import { Contract, Draft, Preferences, Table } from "../types" */

import { button, make } from "../dom.js";
import { say, signed } from "../words.js";
import { describeDetails, describePoints, nameAt } from "./describe.js";
import { contractsLeft, hasStep, pointsFor, trumpsOf } from "./entry.js";
import { otherPhoneNotice } from "./other-phone.js";
import {
  ROOMY_SEATS,
  forScreenReader,
  heading,
  seating,
  toggle,
  trumpLabel,
  worth,
} from "./widgets.js";

/** The name of the function that draws a draft's next step. @param {Table} table @param {Draft} draft @param {Preferences} preferences */
export function stepOf({ entry }, draft, preferences) {
  if (draft.screen) return draft.screen;
  if (draft.maker === undefined) return "who";
  const open = {
    partner: draft.partner === undefined,
    bid: draft.bid === undefined && !draft.call,
  };
  const next = entry.steps.find((step) => open[/** @type {keyof open} */ (step)]);
  if (next && draft.maker !== false) return next;
  if (draft.kind === "penalty") return "offender";
  if (preferences.trump && !draft.trump) return "trump";
  return entry.steps[entry.steps.length - 1];
}

/** @param {Table} table @param {Draft} draft */
export function who(table, draft) {
  const { entry } = table;
  const question = say(hasStep(entry, "bid") ? "who_bid" : "who_called");
  const seats = seating(table, question, (maker) => ({ choose: { maker } }));
  const noted =
    draft.kind === "penalty"
      ? say("renege")
      : describeDetails(table, draft) || otherPhoneNotice(table);
  if (noted) seats.append(make("p.noted.fit", {}, noted));
  if (hasNoMaker(table, draft)) {
    seats.append(button(".corner.left", { choose: { maker: false } }, say("no_maker")));
  } else if (entry.kinds.passed && !draft.kind) {
    seats.append(button(".corner.left", { record: { kind: "passed" } }, say("all_passed")));
  }
  if (!draft.kind)
    seats.append(button(".corner.right", { choose: { screen: "other" } }, say("other")));
  return [seats];
}

/** Whether a hand may be played with no maker. @param {Table} table @param {Draft} draft */
export const hasNoMaker = (table, draft) =>
  contractsLeft(table, { ...draft, maker: false }).length > 0;

/** The maker's own seat stands for no partner. @param {Table} table @param {Draft} draft */
export function partner(table, draft) {
  const action = (/** @type {number} */ seat) => {
    const choose = { partner: seat !== draft.maker && seat };
    return contractsLeft(table, { ...draft, ...choose }).length ? { choose } : undefined;
  };
  const note = (/** @type {number} */ seat) =>
    seat === draft.maker && make("span.dealer", {}, ` ${say("no_partner")}`);
  return [seating(table, say("who_partner"), action, note)];
}

/** @param {Table} table @param {Draft} draft */
export function bid(table, draft) {
  const bids = contractsLeft(table, draft).filter(
    ({ hand }) => hand.bid && hand.alone === draft.alone,
  );
  const calls = contractsLeft(table, { ...draft, alone: undefined }).filter(
    ({ hand }) => hand.call,
  );
  /** @param {Contract} contract */
  const stake = ({ hand, points, results }) => {
    const [first, last] = [hand.bid ?? results.length - 1, 0].map((tricks) =>
      signed(Number(points.maker[tricks])),
    );
    return make("span.worth", {}, ` ${say("or", { first, last })}`);
  };
  const bidButtons = bids.map((contract) => {
    const { bid } = contract.hand;
    return button(
      ".face",
      { choose: { bid } },
      make("b.label.count", {}, String(bid)),
      stake(contract),
    );
  });
  const callButtons = calls.map((contract) => {
    const choose = { call: contract.hand.call, alone: draft.alone && null };
    return button(".face", { choose }, make("b.label.fit", {}, choose.call), stake(contract));
  });
  const toggles = [toggle(table, draft, "alone", true, say("alone")), stuck(table, draft)];
  return [
    heading(table, draft, say("what_bid", { maker: nameAt(table, draft.maker) })),
    make("div.toggles", {}, toggles),
    make(
      `div.choices.by-${bids.length > 8 ? 5 : bids.length > 4 || calls.length ? 4 : 2}`,
      {},
      bidButtons,
    ),
    calls.length > 0 && make("div.choices.calls.wordy", {}, callButtons),
  ];
}

/** @param {Table} table @param {Draft} draft */
export function trump(table, draft) {
  const suits = trumpsOf(table.entry)
    .filter((trump) => contractsLeft(table, { ...draft, trump }).length)
    .map((trump) => button(".face", { choose: { trump } }, trumpLabel(trump)));
  return [heading(table, draft, say("what_trump")), make("div.choices.by-2.trumps", {}, suits)];
}

/** @param {Table} table @param {Draft} draft */
export function offender(table, draft) {
  const { entry } = table;
  const action = (/** @type {number} */ offender) => ({ record: { offender } });
  const note = (/** @type {number} */ offender) =>
    entry.seats > ROOMY_SEATS || entry.sides === ROOMY_SEATS
      ? forScreenReader(describePoints(table, pointsFor(entry, { ...draft, offender })))
      : worth(table, { ...draft, offender }, true);
  const seats = seating(table, say("who_reneged"), action, note);
  const alone = !hasStep(entry, "bid") && toggle(table, draft, "alone", true, say("on_a_loner"));
  if (alone) alone.classList.add("corner", "left");
  if (alone) seats.append(alone);
  const noted = draft.call || describeDetails(table, draft);
  if (noted) seats.append(make("p.noted.fit", {}, noted));
  return [seats];
}

/** @param {Table} table @param {Draft} draft */
export const stuck = (table, draft) => toggle(table, draft, "stuck", true, say("stuck"));
