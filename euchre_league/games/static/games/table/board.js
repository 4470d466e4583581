// The score, the hands so far, and whether they are saved.

/** @import { LocalGame, Table } from "../types" */

import { byId, make, paint } from "../dom.js";
import { figure, namesOf, say, signed } from "../words.js";
import { forScreenReader } from "./widgets.js";
import { describeDetails, describe, describeBriefly, describePoints, describeState } from "./describe.js";

const MOST_RECENT = 20;
let announced = "";

/** @param {Table} table @param {number[] | undefined} odds */
export function drawBoard(table, odds) {
  const sides = table.scores.map((score, side) => {
    const names = namesOf(table.game.players, table.menu.sides, side);
    const won = table.results?.[side] === "win";
    const note = won
      ? `★ ${say("winner")}`
      : odds && say("chance", { percent: percent(odds[side]) });
    return make(
      `div.side.side-${side}${score < 0 ? ".below" : ""}`,
      {},
      make(
        "div.names",
        {},
        names.map((name) => make("span.fit", {}, `${name} `)),
      ),
      make("div.score.fit", {}, figure(score)),
      make("div.odds.fit", {}, note),
    );
  });
  paint(byId("board"), sides);
  const standing = describeState(table);
  if (announced && standing !== announced) byId("said").textContent = standing;
  announced = standing;
}

/** While a game goes on nothing is certain, however the odds round. @param {number} chance */
function percent(chance) {
  const shown = Math.min(Math.max(chance, 0.01), 0.99);
  return shown.toLocaleString(document.documentElement.lang, { style: "percent" });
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
    !table.lines.length && make("li.muted", {}, say(table.game.final ? "final_only" : "no_hands"));
  paint(byId("recent"), none(), rows(false));
  if (!byId("panel-hands").hidden) paint(byId("hands"), none(), rows(true));
}

/** @param {Table} table @param {number} index @param {boolean} inFull @param {boolean} linked */
function handRow(table, index, inFull, linked) {
  const { id, hand, points, waiting } = table.lines[index];
  const more = inFull && describeDetails(table, hand);
  const words = inFull
    ? [describe(table, hand), more && make("small.muted", {}, ` ${more}`)]
    : describeBriefly(table, hand).map((part) => make("span", {}, `${part} `));
  const link = { href: `/g/${table.game.id}/hands/${id}/` };
  return make(
    waiting ? "li.waiting" : "li",
    {},
    make("span.number", {}, `${index + 1} `),
    linked && !waiting ? make("a.what", link, words) : make("span.what", {}, words),
    Boolean(waiting) && make("span.badge.warning", {}, say("waiting_mark")),
    points.map((each, side) =>
      make(
        `b.side-${side}${each < 0 ? ".minus" : ""}`,
        { "aria-hidden": "true" },
        each ? signed(each) : "·",
      ),
    ),
    forScreenReader(describePoints(table, points)),
  );
}

/**
 * @param {Table} table @param {LocalGame} local
 * @param {{reached: boolean, refusal: string}} link @param {boolean} canScore
 * @param {number} unstored how many of the waiting changes the browser has failed to store
 */
export function drawStatus(table, { waiting }, { reached, refusal }, canScore, unstored) {
  const status = byId("status");
  const settled = refusal ? "no_access" : canScore ? "saved" : reached ? "live" : "offline";
  const sending = unstored ? "not_kept" : waiting.length ? "waiting_short" : settled;
  const state = waiting[0]?.refusal ? "not_saved" : sending;
  status.dataset.state = state;
  status.hidden = false;
  paint(status, say(state, { count: unstored || waiting.length }));

  const { target, hands } = table.game.rules;
  const number = hands ? table.scored + 1 : table.lines.length + 1;
  const progress = [
    table.playing
      ? say(number <= hands ? "hand_of" : "hand_number", { number, last: hands })
      : say("over"),
    canScore && !reached && !refusal ? say("offline") : target && say("to_target", { target }),
  ];
  paint(byId("progress"), unstored ? say("keep_open") : progress.filter(Boolean).join(" · "));
}
