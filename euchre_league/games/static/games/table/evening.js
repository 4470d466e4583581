// The evening so far: its games, who is waiting to play, and the step to the next game.

/** @import { LocalGame, PastGame, Player, Setup, Table } from "../types" */

import { readGame } from "../queue/api.js";
import { finalId, newGame } from "../queue/new-game.js";
import { nameKey, playersAt } from "../queue/seats.js";
import { current, update } from "../queue/store.js";
import { seen, versionOf } from "../queue/updates.js";
import { listOf, say } from "../words.js";
import { unnamed } from "./seats-form.js";
import { show, shown } from "./shown.js";
import { tableState } from "./state.js";

// A rematch after a longer break begins another evening.
const LONGEST_BREAK = 8 * 3600 * 1000;

/** @param {LocalGame} local @param {Table} table @returns {PastGame} */
function summaryOf({ id, etag }, { game, lines, players, results }) {
  const everyHand = lines.map((_, index) => playersAt(game, index + 1));
  // As in the standings, a seat's result goes to whoever played most hands in it.
  const credited = players.map((last, seat) => {
    const sitters = everyHand.map((hand) => hand[seat]).reverse();
    const hands = (/** @type {Player} */ one) => sitters.filter(({ id }) => id === one.id).length;
    return [...sitters].sort((a, b) => hands(b) - hands(a))[0] || last;
  });
  return { id, etag, played_at: game.played_at, players, credited, results };
}

/** The evening's games, up to this one. @param {LocalGame} local @param {Table} table */
export function gamesOf(local, table) {
  const { earlier = [], renamed = {} } = local;
  const rename = (/** @type {Player} */ each) => ({
    ...each,
    name: renamed[each.name] || each.name,
  });
  const games = [summaryOf(local, table)];
  for (const listed of [...earlier].reverse()) {
    const here = current(finalId(listed.id));
    const newer = here?.setup && versionOf(here.etag) >= versionOf(listed.etag);
    const game = newer ? summaryOf(here, tableState(here, table.entry)) : listed;
    if (Date.parse(games[0].played_at) - Date.parse(game.played_at) > LONGEST_BREAK) break;
    games.unshift({
      ...game,
      players: game.players.map(rename),
      credited: game.credited.map(rename),
    });
  }
  return games;
}

/** Each player's games and wins, the most wins first. @param {PastGame[]} games */
export function tally(games) {
  /** @type {Map<string, {name: string, games: number, wins: number}>} */
  const rows = new Map();
  for (const { credited, results } of games) {
    for (const [seat, player] of results ? credited.entries() : []) {
      const { games = 0, wins = 0 } = rows.get(nameKey(player)) || {};
      const won = Number(results?.[seat % results.length] === "win");
      rows.set(nameKey(player), { name: player.name, games: games + 1, wins: wins + won });
    }
  }
  return [...rows.values()].sort((a, b) => b.wins - a.wins || a.games - b.games);
}

/** Each of these players once, but for those in `others`. @param {Player[]} players @param {Player[]} others */
export function except(players, others) {
  const keys = [...others, ...players].map(nameKey);
  return players.filter((player, at) => keys.indexOf(nameKey(player)) === others.length + at);
}

/** Those who sit this game out. @param {LocalGame} local @param {Table} table */
export function benchOf(local, table) {
  // A phone that joins in mid-evening takes it that all who have played are still here.
  const here = local.bench || gamesOf(local, table).flatMap((game) => game.players);
  return except(here, table.players);
}

/** The id of the game that follows this one, if any. @param {LocalGame} local */
export const nextOf = ({ next, game }) => (next && current(next) ? finalId(next) : game.rematch);

/** What a game hands on to its rematch. @param {LocalGame} local @param {Table} table */
const handedOn = (local, table) => ({
  setup: local.setup,
  title: local.title,
  earlier: gamesOf(local, table),
  bench: [...benchOf(local, table), ...table.players],
});

/** The first change of a game with these players. @param {Setup} setup @param {Player[]} players */
export const starting = (setup, players) => ({
  words: say("new_game_of", { players: listOf(players.map((player) => player.name)) }),
  blank: setup.league ? [] : players.map((_, seat) => unnamed(seat)),
});

/**
 * @param {LocalGame & {setup: Setup}} local @param {Table} table @param {Player[]} players
 * @param {Player[]} gone those who have left for the evening
 */
export function startRematch(local, table, players, gone = []) {
  if (nextOf(local)) return follow(local, table);
  const start = { ...starting(local.setup, players), previous: local.id };
  const { bench, earlier } = handedOn(local, table);
  const next = newGame(local.setup, players, table.dealer, start);
  const { renamed } = local;
  update(next.id, () => ({
    ...next,
    earlier,
    renamed,
    bench: except(bench, [...players, ...gone]),
  }));
  update(local.id, (now) => ({ ...now, next: next.id }));
  return show(next.id);
}

/** Go on to the game's rematch. Returns whether that could be reached. @param {LocalGame} local @param {Table} table */
export async function follow(local, table) {
  const id = nextOf(local) || "";
  if (!current(id)?.setup) {
    const { saved } = await readGame(id, "");
    if (!saved) return false;
    const { bench, ...rest } = handedOn(local, table);
    const kept = { ...rest, bench: except(bench, saved.game.players), renamed: local.renamed };
    update(id, (now) => ({ ...seen(now, saved), ...kept }));
  }
  if (shown.id === local.id) show(id, true);
  return true;
}

let following = false;

/** Follow a rematch that was started while this phone showed the game. @param {LocalGame} local @param {Table} table */
export async function followIfDue(local, table) {
  if (following || !shown.follows || table.playing || !nextOf(local)) return;
  following = true;
  await undefined; // The page is in the middle of drawing this game.
  await follow(local, table);
  following = false;
}

/** The evening's other games in which something waits. @param {LocalGame} local */
export const behindOf = ({ earlier = [] }) =>
  earlier.map(({ id }) => current(finalId(id))).filter((each) => each?.waiting.length);

/** All that waits in this game and in those before it. @param {LocalGame} local */
export const waitingInEvening = (local) =>
  [local, ...behindOf(local)].flatMap((each) => each.waiting);
