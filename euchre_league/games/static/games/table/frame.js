// What surrounds the score: the title, the menu and the rules of the game on screen.

/** @import { LocalGame, Setup, Table } from "../types" */

import { byId, make, paint } from "../dom.js";
import { addressOf } from "../queue/new-game.js";
import { listOf, say } from "../words.js";
import { hasStep } from "./entry.js";
import { isLevel } from "./replay.js";
import { hasHands } from "./state.js";

/** @param {Table} table @param {LocalGame & {setup: Setup}} local */
export function drawFrame(table, local) {
  const { id, setup } = local;
  const { game, entry } = table;
  const { canScore, league, origin } = setup;
  const link = (/** @type {string} */ path, /** @type {string} */ name) =>
    make("a", { href: `/g/${id}/${path}/` }, say(name));
  paint(
    byId("game-links"),
    link("sheet", canScore ? "corrections" : "sheet"),
    make("button", { type: "button", "data-panel": "rules" }, say("rules")),
    link("share", "share"),
    canScore && [
      link("details", "names"),
      !setup.narrow && hasHands(game) && link("substitute", "substitute"),
      !league && link("join", "join"),
    ],
  );
  const places = [origin, league].map((to) => to?.url && make("a", { href: to.url }, to.name));
  paint(byId("place-links"), places);
  const sentences = [...setup.sentences, game.no_ties && say("no_ties")];
  paint(
    byId("rules"),
    make("h3", {}, setup.name),
    make(
      "ul.rules",
      {},
      sentences.map((each) => each && make("li", {}, each)),
    ),
  );
  paint(byId("title"), origin?.name || setup.title);
  const size = entry.seats / entry.sides;
  const many = entry.sides > 3 ? "many" : entry.sides === 3 ? "three" : size > 2 && "big";
  byId("board").className = many ? `board ${many}-sides` : "board";
  for (const other of byId("panel-menu").querySelectorAll("a[lang]")) {
    /** @type {HTMLAnchorElement} */ (other).search =
      `next=${encodeURIComponent(addressOf(local))}`;
  }
  byId("play").dataset.game = id;
  byId("in-play").hidden = !canScore || !table.playing;
  byId("count-tricks").hidden = !hasStep(entry, "result");
  byId("call-time").hidden = game.no_ties && isLevel(entry, table.scores || []);
  document.title = `${listOf(table.players.map((player) => player.name))} · Euchre League`;
}
