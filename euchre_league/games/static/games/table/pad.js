// The pad is the green area where hands are tapped in. This keeps the draft, and draws its step.

/** @import { Draft, Hand, Preferences, LocalGame, Setup, Table } from "../types" */

import { button, byId, make, paint } from "../dom.js";
import { playersAt } from "../queue/seats.js";
import { say } from "../words.js";
import * as otherSteps from "./other-steps.js";
import * as actions from "./actions.js";
import { seating, forScreenReader } from "./widgets.js";
import { keepSwap, keptSwap } from "./farmer-swap.js";
import * as outcomeSteps from "./outcome-steps.js";
import { hasHands } from "./state.js";
import * as steps from "./steps.js";
import { describe } from "./describe.js";
import { ending } from "./ending.js";
import { replay } from "./replay.js";

/** @type {Record<string, any>} */
const SCREENS = { ...steps, ...outcomeSteps, ...otherSteps };
// Taps older than this were left behind, and are about no hand that another phone now records.
const DRAFT_EXPIRES = 20000;

/** @type {Draft} */
let draft = {};
/** @type {Draft[]} One for each step that Back returns to. */
let earlierDrafts = [];
/**
 * The table at the first tap. If another phone records this hand meanwhile, ours keeps its
 * place, and so agrees or disagrees with theirs and never follows it as a double.
 * @type {Table | undefined}
 */
let begun;
let begunAt = 0;

/**
 * While an earlier hand is corrected, or one is inserted before it: the whole table as it was.
 * @type {{whole: Table, inserts: boolean} | undefined}
 */
let edit;

export const midHand = () => earlierDrafts.length > 0;

export function clear() {
  [draft, earlierDrafts, begun, edit] = [{}, [], undefined, undefined];
}

/** Take the next taps as the hand at this index. @param {Table} whole @param {number} index @param {boolean} inserts */
export function beginEdit(whole, index, inserts) {
  const lines = whole.lines.slice(0, index);
  const inTurn = replay(whole.entry, whole.game, lines).dealer;
  const dealer = (inserts ? null : whole.lines[index].hand.dealer) ?? inTurn;
  begun = { ...whole, lines, dealer, inTurn, players: playersAt(whole.game, index + 1) };
  [draft, earlierDrafts, edit] = [{}, [{}], { whole, inserts }];
}

/** A null takes a fact away. @param {object} facts @returns {Draft} */
function draftWith(facts) {
  const entries = Object.entries({ ...draft, ...facts });
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

/** @param {any} action @param {Table} now @param {LocalGame} local @param {Preferences} preferences */
export function act(action, now, local, preferences) {
  const table = begun || now;
  const editing = edit;
  /** @param {Hand} hand */
  const save = (hand) =>
    editing
      ? actions.rewrite(editing.whole, table, hand, editing.inserts)
      : actions.record(table, hand);
  if (action.choose) {
    const next = draftWith(action.choose);
    const [from, to] = [draft, next].map((each) => steps.stepOf(table, each, preferences));
    if (from !== to || action.choose.counts) {
      // Details add to the step that they were opened from, and are no step to go back to.
      if (![draft.screen, next.screen].includes("details")) earlierDrafts.push(draft);
    }
    if (!begun) begunAt = Date.now();
    [draft, begun] = [next, table];
  } else if (action.back) {
    draft = earlierDrafts.pop() || {};
    if (!earlierDrafts.length) clear();
  } else if (editing && "deal" in action) {
    [draft, earlierDrafts, begun] = [{}, [{}], { ...table, dealer: action.deal }];
  } else if (action.adjust) {
    const hand = otherSteps.typedAdjustment();
    if (!hand) return;
    clear();
    save(hand);
  } else {
    const facts = Object.entries(draftWith({ ...action.record, screen: null, counts: null }));
    const hand = Object.fromEntries(facts.filter(([, value]) => value !== false));
    clear();
    if (action.record) save(hand);
    else if (action.undo) actions.undo(now);
    else if (action.redo) actions.redo(now, local);
    else if (action.resume) actions.stop(now, "resume");
    else actions.chooseDealer(now, action.deal);
  }
  if (!editing) keepSwap(table, draft);
}

/** @param {Table} now @param {LocalGame & {setup: Setup}} local @param {Preferences} preferences @param {boolean} canScore */
export function drawPad(now, local, preferences, canScore) {
  const farmer = !begun && keptSwap(now, local);
  if (farmer) [draft, earlierDrafts, begun] = [{ farmer }, [{}], now];
  const overtaken = begun && begun.lines.length !== now.lines.length;
  if (!edit && (!now.playing || (overtaken && Date.now() - begunAt > DRAFT_EXPIRES))) clear();
  const table = begun || now;
  const step =
    !now.playing && !edit ? "ending" : canScore ? steps.stepOf(table, draft, preferences) : "watch";
  const pad = byId("pad");
  pad.dataset.step = step;
  if (step === "ending") paint(pad, ending(table, local));
  else if (step === "watch")
    paint(
      pad,
      seating(table, say("watching"), () => undefined),
    );
  else paint(pad, editNotice(table), SCREENS[step](table, draft, preferences));
  paint(byId("keys"), canScore && keys(table, local, step));
}

/** @param {Table} table */
const editNotice = ({ lines }) =>
  edit &&
  make("p.turn", {}, say(edit.inserts ? "inserting" : "correcting", { number: lines.length + 1 }));

/** Undo is on the right, so that one Back too many takes no hand away. @param {Table} table @param {LocalGame} local @param {string} step */
function keys(table, local, step) {
  if (!hasHands(table.game)) return [];
  if (table.stopped && !edit) return [button("", { resume: true }, say("resume"))];
  if (step === "details") return [button(".primary", { choose: { screen: null } }, say("done"))];
  if (midHand()) {
    const detailed =
      draft.maker !== undefined && !draft.counts && (!draft.kind || step === "offender");
    return [
      button("", { back: true }, say(edit && earlierDrafts.length === 1 ? "cancel" : "back")),
      detailed && button("", { choose: { screen: "details" } }, say("details")),
      step === "adjustment" && button(".primary", { adjust: true }, say("save")),
    ];
  }
  const [last, undone] = [table.lines[table.lines.length - 1], actions.redoable(table, local)];
  return /** @type {const} */ ([
    ["redo", undone],
    ["undo", last],
  ]).map(([name, line]) => {
    const key = button(
      `.${name}`,
      { [name]: true },
      say(name),
      line && forScreenReader(describe(table, line.hand)),
    );
    key.toggleAttribute("disabled", !line);
    key.dataset.keep = name;
    return key;
  });
}
