// The score, the hands so far, and whether they are saved.

/** @import { Change, Table } from "../types" */

import { byId, make, paint } from "../dom.js";
import { figure, namesOf, say, signed } from "../words.js";
import {
  describe,
  describeBriefly,
  describeDetails,
  describePoints,
  describeState,
  during,
} from "./describe.js";
import { everySide, roleOf } from "./entry.js";
import { hasHands } from "./state.js";
import { forScreenReader } from "./widgets.js";

const MOST_RECENT = 20;
// A hand's line has room for the points of this many sides.
const MOST_COLUMNS = 4;
let announced = "";

/** @param {Table} table @param {number[] | undefined} odds */
export function drawBoard(table, odds) {
  const { entry, players, scores } = table;
  const sides = everySide(entry).map((side) => {
    const won = table.results?.[side] === "win";
    const note = won
      ? ["★", make("span", {}, ` ${say("winner")}`)]
      : odds && say("chance", { percent: percent(odds[side]) });
    // Where the lowest score wins, one below zero is no alarm.
    const below = scores && scores[side] < 0 && !entry.ending.low_wins;
    const names = namesOf(players, entry.sides, side).map((name) =>
      make("span.fit", {}, `${name} `),
    );
    return make(
      `div.side.side-${side}${below ? ".below" : ""}`,
      {},
      make("div.names", {}, names),
      make("div.score.fit", {}, scores ? figure(scores[side]) : "–"),
      make("div.odds.fit", {}, note),
    );
  });
  paint(byId("board"), sides);
  const state = describeState(table);
  if (announced && state !== announced) byId("said").textContent = state;
  announced = state;
}

/** A chance as a percentage, which never rounds to certainty. @param {number} chance */
function percent(chance) {
  const certain = chance === 0 || chance === 1;
  const shown = certain ? chance : Math.min(Math.max(chance, 0.01), 0.99);
  const beyond = certain ? "" : chance < 0.005 ? "<" : chance >= 0.995 ? ">" : "";
  return beyond + shown.toLocaleString(document.documentElement.lang, { style: "percent" });
}

/** @param {Table} table @param {boolean} canScore */
export function drawHands(table, canScore) {
  const rows = (/** @type {boolean} */ inFull) =>
    table.lines
      .map((_, index) => index)
      .slice(inFull ? 0 : -MOST_RECENT)
      .reverse()
      .map((index) => handRow(table, index, inFull, inFull && canScore));
  const none = () =>
    !table.lines.length &&
    make(
      "li.muted",
      {},
      say(hasHands(table.game) ? "no_hands" : table.scores ? "final_only" : "winner_only"),
    );
  paint(byId("recent"), none(), rows(false));
  if (!byId("panel-hands").hidden) paint(byId("hands"), none(), rows(true));
}

/** @param {Table} table @param {number} index @param {boolean} inFull @param {boolean} linked */
function handRow(table, index, inFull, linked) {
  const { id, hand, points, waiting } = table.lines[index];
  const more = inFull && describeDetails(table, hand);
  const scored = describePoints(during(table, hand), points);
  const crowded = points.length > MOST_COLUMNS;
  const makers = points.findIndex((_each, side) => roleOf(table.entry, hand, side) === "maker");
  // Where only the makers' points fit, a euchre would seem to score nothing.
  const defended = crowded && points[makers] === 0 ? Math.max(...points) : 0;
  const notes = [more, crowded && points.some(Boolean) && scored];
  const words = inFull
    ? [describe(table, hand), ...notes.map((note) => note && make("small.muted", {}, ` ${note}`))]
    : describeBriefly(table, hand).map((part) => make("span", {}, `${part} `));
  const link = { href: `/g/${table.game.id}/hands/${id}/` };
  return make(
    waiting ? "li.waiting" : "li",
    {},
    make("span.number", {}, `${index + 1} `),
    linked ? make("a.what", link, words) : make("span.what", {}, words),
    Boolean(waiting) && make("span.badge.warning", {}, say("waiting_mark")),
    points.map(
      (each, side) =>
        (!crowded || (!inFull && !defended && side === makers)) &&
        make(
          `b.side-${side}${each < 0 && !table.entry.ending.low_wins ? ".minus" : ""}`,
          { "aria-hidden": "true" },
          each ? signed(each) : "·",
        ),
    ),
    !inFull &&
      defended > 0 &&
      make("small", { "aria-hidden": "true" }, `${say("defenders")} ${signed(defended)}`),
    !(crowded && inFull) && forScreenReader(scored),
  );
}

/**
 * @param {Table} table @param {Change[]} waiting
 * @param {{reached: boolean, refusal: string}} link @param {boolean} canScore
 * @param {number} unstored how many of the waiting changes the browser has failed to store
 */
export function drawStatus(table, waiting, { reached, refusal }, canScore, unstored) {
  const status = byId("status");
  const settled = refusal ? "no_access" : canScore ? "saved" : reached ? "live" : "offline";
  const sending = unstored ? "not_kept" : waiting.length ? "waiting_short" : settled;
  const state = waiting.some((change) => change.refusal) ? "not_saved" : sending;
  status.dataset.state = state;
  status.hidden = false;
  paint(status, say(state, { count: unstored || waiting.length }));

  const { target, hands, low_wins } = table.entry.ending;
  const number = hands ? table.scored + 1 : table.lines.length + 1;
  const progress = [
    table.playing
      ? say(number <= Number(hands) ? "hand_of" : "hand_number", { number, last: Number(hands) })
      : say("over"),
    canScore && !reached && !refusal
      ? say("offline")
      : table.scores && target !== null && say(low_wins ? "down_to" : "to_target", { target }),
  ];
  paint(byId("progress"), unstored ? say("keep_open") : progress.filter(Boolean).join(" · "));
}
