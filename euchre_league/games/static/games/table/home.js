// The home screen and the new-game screen, for when the server's own pages are out of reach.

/** @import { Choice, League, LocalGame, Player, Setup } from "../types" */

import { byId, make, paint } from "../dom.js";
import { kit, leagueOf, rosterOf } from "../app/kit.js";
import { addressOf, newGame, newPlayer } from "../queue/new-game.js";
import { withSeats } from "../queue/seat-changes.js";
import { everyGame, update } from "../queue/store.js";
import { dateInWords, figure, say } from "../words.js";
import { sideName } from "./describe.js";
import { everySide } from "./entry.js";
import { except, starting } from "./evening.js";
import { showSeatsForm, unnamed } from "./seats-form.js";
import { show } from "./shown.js";
import { tableState } from "./state.js";

/** @param {boolean} reached whether the server answers again */
export function drawHome(reached) {
  const { games = [], leagues = [], mayPlay = false } = kit() || {};
  const start = (/** @type {string} */ href, /** @type {string} */ name) =>
    make("a.button.primary.big", { href }, name);
  const kept = everyGame().filter((local) => local.scoredHere || local.waiting.length);
  kept.sort((a, b) => Date.parse(b.game.played_at) - Date.parse(a.game.played_at));
  paint(byId("title"), "Euchre League");
  paint(byId("progress"), !reached && say("offline"));
  byId("home-offline").hidden = reached;
  paint(
    byId("home-starts"),
    mayPlay && [
      make("button.primary.big", { type: "button", "data-do": "{}" }, games[0].label),
      start("/quick/", say("other_game")),
    ],
    leagues.map(({ slug, name }) => start(`/l/${slug}/games/new/`, `${say("new_game")} · ${name}`)),
  );
  paint(
    byId("home-games"),
    kept.length > 0 && [make("h2", {}, say("phone_games")), kept.map(card)].flat(),
  );
}

/** @param {LocalGame} local */
function card(local) {
  const { game, waiting, setup, title } = local;
  // A game that an earlier release kept has no setup until it is opened again.
  const table = setup && tableState(local, setup.entry);
  const sides = table
    ? everySide(table.entry).map((side) => [sideName(table, side), table.scores?.[side]])
    : game.players.map(({ name }) => [name]);
  const state = waiting[0]?.refusal ? "not_saved" : waiting.length && "waiting_short";
  const began = dateInWords(new Date(game.played_at), { dateStyle: "medium", timeStyle: "short" });
  const badge = `span.badge.${state === "not_saved" ? "error" : "warning"}`;
  return make(
    "a.card.game-card",
    { href: addressOf(local) },
    make(
      "span.small.muted",
      {},
      make("span", {}, `${title || ""} · ${began} `),
      state ? make(badge, {}, say(state, { count: waiting.length })) : "",
    ),
    sides.map(([name, score], side) =>
      make(
        `span.edge.side-${side}`,
        {},
        make("span", {}, `${name} `),
        typeof score === "number" && make("b", {}, figure(score)),
      ),
    ),
  );
}

/** Start a quick game with no names, if this phone has its rules. @param {string} [key] */
export function startAtOnce(key) {
  const choice = kit()?.games.find((each) => !key || each.key === key);
  const players = Array.from({ length: choice?.entry.seats || 0 }, (_, seat) => unnamed(seat));
  if (choice) start(choice, undefined, players.map(newPlayer));
  return Boolean(choice);
}

/**
 * Show the new-game screen, if this phone may start such a game.
 * @param {string} slug the league's, or "" for a quick game
 * @param {{key?: string, seats?: number, names?: string[]}} wanted
 */
export function chooseNewGame(slug, { key, seats, names = [] }) {
  const league = leagueOf(slug);
  if (slug ? !league : !kit()?.mayPlay) return false;
  const choices = [...(league?.games || []), ...(kit()?.games || [])];
  const chosen =
    choices.find((each) => each.key === key) ||
    choices.find((each) => each.entry.seats === seats) ||
    choices[0];
  const counts = [...new Set(choices.map((each) => each.entry.seats))].sort();
  const option = (/** @type {Choice} */ each) =>
    make("option", { value: each.key, selected: each === chosen }, each.label);
  const groups = counts.map((count) =>
    make(
      "optgroup",
      { label: say("players", { count }) },
      choices.filter((each) => each.entry.seats === count).map(option),
    ),
  );
  const select = /** @type {HTMLSelectElement} */ (make("select", { id: "which" }, groups));
  select.onchange = () => {
    const typed = [...byId("seats-form").querySelectorAll("input")].map((input) => input.value);
    chooseNewGame(slug, { key: select.value, names: typed });
    byId("which").focus();
  };
  showSeatsForm({
    title: league ? `${say("new_game")} · ${league.name}` : say("quick_game"),
    entry: chosen.entry,
    names,
    known: except([...rosterOf(league), ...(league ? playedHere(slug) : [])], []),
    named: Boolean(league),
    above: [
      make("div.field", {}, make("label", { for: "which" }, say("which_game")), select),
      make("p.small", {}, chosen.summary),
      make("p.small.muted", {}, say("first_deals")),
    ],
    submit: say("start_game"),
    done: (players) => start(chosen, league, players),
  });
  return true;
}

/** The players of this league's games that have yet to arrive, whom its roster may lack. @param {string} slug */
const playedHere = (slug) =>
  everyGame()
    .filter((local) => local.game.league === slug && local.waiting.length)
    .flatMap((local) => withSeats(local).game.players);

/** @param {Choice} choice @param {League | undefined} league @param {Player[]} players */
function start(choice, league, players) {
  /** @type {Setup} */
  const setup = {
    ...choice,
    title: league?.name || choice.name,
    league: league && { slug: league.slug, name: league.name, url: league.url },
    canScore: true,
    mayRematch: true,
  };
  const local = newGame(setup, players, 0, starting(setup, players));
  update(local.id, () => local);
  show(local.id);
}
