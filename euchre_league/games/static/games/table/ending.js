// The end of a game: who won, the evening so far, and the ways on.

/** @import { LocalGame, Player, Setup, Table } from "../types" */

import { button, make } from "../dom.js";
import { listOf, say } from "../words.js";
import { describeEnding, explainEnding } from "./describe.js";
import { benchOf, except, follow, gamesOf, nextOf, startRematch, tally } from "./evening.js";
import { showUnreachable } from "./panels.js";
import { inFairTurn, withNewPartners } from "./rotation.js";
import { chooseNextPlayers } from "./seats-panel.js";
import { ask } from "./widgets.js";

/** @typedef {LocalGame & {setup: Setup}} Shown */

/** @param {Table} table @param {Shown} local */
export function ending(table, local) {
  const games = gamesOf(local, table);
  const crown = table.results?.includes("win") ? "★" : "♠\ufe0e";
  const why = explainEnding(table);
  const rows = games.length > 1 ? tally(games) : [];
  return make(
    "div.ending",
    {},
    !rows.length && make("div.crown", { "aria-hidden": "true" }, crown),
    ask(describeEnding(table)),
    why && make("p.why", {}, why),
    rows.length > 0 && [
      make("h3", { id: "evening" }, say("evening")),
      make(
        "ul.evening",
        { "aria-labelledby": "evening" },
        rows.map(({ name, wins, games }) =>
          make(
            "li",
            {},
            make("span", {}, name),
            make("b", {}, ` ${say("won_of", { wins, games })}`),
          ),
        ),
      ),
    ],
    make("div.after", {}, onward(table, local), links(local)),
  );
}

/** @param {Table} table @param {Shown} local */
function onward(table, local) {
  const { next, mayRematch, canScore } = local.setup;
  // An abandoned game has no score to confirm, and no next game.
  if (next) return table.stopped !== "abandon" && link(next.url, next.name, ".primary.big");
  if (nextOf(local)) return button(".primary.big", { rematch: "same" }, say("next_game"));
  if (!mayRematch) return canScore && !local.setup.origin && make("p.turn", {}, say("will_follow"));
  const players = nextPlayers(table, local);
  const [leaving, coming] = [except(table.players, players), except(players, table.players)];
  const names = (/** @type {Player[]} */ some) => listOf(some.map((player) => player.name));
  const { seats, sides } = table.entry;
  return [
    leaving.length > 0 &&
      make("p.turn", {}, say("in_for", { coming: names(coming), leaving: names(leaving) })),
    button(seats > sides ? ".primary" : ".primary.big", { rematch: "same" }, say("rematch")),
    seats > sides && button(".primary", { rematch: "partners" }, say("new_partners")),
    button("", { rematch: "choose" }, say("choose_players")),
  ];
}

/** @param {Shown} local */
const links = ({ id, setup }) => [
  link(`/g/${id}/sheet/`, say("sheet")),
  setup.league
    ? setup.league.url && link(setup.league.url, say("standings"))
    : setup.canScore && link(`/g/${id}/join/`, say("join")),
];

/** @param {string} href @param {string} text */
const link = (href, text, classes = "") => make(`a.button${classes}`, { href }, text);

/** @param {Table} table @param {Shown} local */
const seatings = (table, local) => gamesOf(local, table).map((game) => game.players);

/** @param {Table} table @param {Shown} local */
const nextPlayers = (table, local) => inFairTurn(seatings(table, local), benchOf(local, table));

/** Act on a button of `onward`. @param {string} how @param {Table} table @param {Shown} local */
export async function rematch(how, table, local) {
  if (nextOf(local)) return (await follow(local, table)) || showUnreachable(`/g/${nextOf(local)}/`);
  const players = nextPlayers(table, local);
  if (how === "choose") return chooseNextPlayers(table, local, players);
  const mixed =
    how === "partners" && withNewPartners(seatings(table, local), players, table.entry.sides);
  return startRematch(local, table, mixed || players);
}
