// The pad: takes a hand from its first tap to its last, and draws each step.

/** @import { Draft, Habits, Kept, Table } from "../types" */

import { button, byId, make, paint } from "../dom.js";
import { say } from "../words.js";
import * as asides from "./asides.js";
import * as deeds from "./deeds.js";
import { ask, seating, unseen } from "./pieces.js";
import * as steps from "./steps.js";
import { tell, tellEnding } from "./telling.js";

/** @type {Record<string, any>} */
const SCREENS = { ...steps, ...asides };
// Taps older than this were left behind, and are about no hand that another phone now records.
const LEFT_BEHIND = 20000;

/** @type {Draft} */
let draft = {};
/** @type {Draft[]} One for each step that Back returns to. */
let trail = [];
/**
 * The table at the first tap. If another phone records this hand meanwhile, ours keeps its
 * place, and so agrees or disagrees with theirs and never follows it as a double.
 * @type {Table | undefined}
 */
let begun;
let begunAt = 0;

export const midHand = () => trail.length > 0;

export function clear() {
  [draft, trail, begun] = [{}, [], undefined];
}

/** A null takes a fact away. @param {object} facts @returns {Draft} */
function draftWith(facts) {
  const entries = Object.entries({ ...draft, ...facts });
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

/** @param {any} action @param {Table} now @param {Kept} kept @param {Habits} habits */
export function act(action, now, kept, habits) {
  const table = begun || now;
  if (action.choose) {
    const next = draftWith(action.choose);
    if (steps.stepOf(table, next, habits) !== steps.stepOf(table, draft, habits)) {
      // Details add to the step that they were opened from, and are no step to go back to.
      if (![draft.screen, next.screen].includes("details")) trail.push(draft);
    }
    if (!begun) begunAt = Date.now();
    [draft, begun] = [next, table];
  } else if (action.back) {
    draft = trail.pop() || {};
    if (!trail.length) clear();
  } else {
    const hand = draftWith({ ...action.record, screen: null });
    clear();
    if (action.record) deeds.record(table, hand);
    else if (action.undo) deeds.undo(now);
    else if (action.redo) deeds.redo(now, kept);
    else if (action.resume) deeds.stop(now, "resume");
    else deeds.chooseDealer(now, action.deal);
  }
}

/** @param {Table} now @param {Kept} kept @param {Habits} habits @param {boolean} canScore */
export function drawPad(now, kept, habits, canScore) {
  const overtaken = begun && begun.lines.length !== now.lines.length;
  if (!now.playing || (overtaken && Date.now() - begunAt > LEFT_BEHIND)) clear();
  const table = begun || now;
  const step = !now.playing ? "ending" : canScore ? steps.stepOf(table, draft, habits) : "watch";
  const pad = byId("pad");
  pad.dataset.step = step;
  if (step === "ending") paint(pad, ending(table, kept));
  else if (step === "watch")
    paint(
      pad,
      seating(table, say("watching"), () => undefined),
    );
  else paint(pad, SCREENS[step](table, draft, habits));
  paint(byId("keys"), canScore && keys(table, kept, step));
}

/** @param {Table} table @param {Kept} kept */
function ending(table, kept) {
  const after = /** @type {HTMLTemplateElement} */ (byId("after")).content.cloneNode(true);
  const crown = make(
    "div.crown",
    { "aria-hidden": "true" },
    table.results?.includes("win") ? "★" : "♠\ufe0e",
  );
  const timed = table.stopped === "call-time" && make("p", {}, say("time_called"));
  const made = make("div.ending", {}, crown, ask(tellEnding(table)), timed, after);
  // A rematch follows from the game as the server has it.
  for (const rematch of made.querySelectorAll("button")) rematch.disabled = kept.waiting.length > 0;
  return made;
}

/** Undo is on the right, so that one Back too many takes no hand away. @param {Table} table @param {Kept} kept @param {string} step */
function keys(table, kept, step) {
  if (table.game.final) return [];
  if (table.stopped) return [button("", { resume: true }, say("resume"))];
  if (step === "details") return [button(".primary", { choose: { screen: null } }, say("done"))];
  if (midHand()) {
    const detailed = draft.maker !== undefined && !draft.kind;
    return [
      button("", { back: true }, say("back")),
      detailed && button("", { choose: { screen: "details" } }, say("details")),
    ];
  }
  const [last, undone] = [table.lines[table.lines.length - 1], deeds.redoable(table, kept)];
  return /** @type {const} */ ([
    ["redo", undone],
    ["undo", last],
  ]).map(([name, line]) => {
    const key = button(
      `.${name}`,
      { [name]: true },
      say(name),
      line && unseen(tell(table, line.hand)),
    );
    key.toggleAttribute("disabled", !line);
    key.dataset.keep = name;
    return key;
  });
}
