// A game that this phone starts. It is played at once, and its start is the first change in its queue.

/** @import { Change, Game, LocalGame, Player, Setup } from "../types" */

import { newId } from "./updates.js";
import { current } from "./store.js";

/** Whether the server has yet to take the game. @param {LocalGame} local */
export const isUnsent = (local) => local.waiting[0]?.verb === "start";

/** The server has no page for a game that it lacks. @param {LocalGame} local */
export const addressOf = (local) =>
  isUnsent(local) ? `/app/offline/#${local.id}` : `/g/${local.id}/`;

/** The id of the game that a rematch became, if another phone's came first. @param {string} id @returns {string} */
export const finalId = (id) => current(id)?.movedTo || id;

/** @param {string} name @returns {Player} */
export const newPlayer = (name) => ({ id: `new:${newId()}`, name });

/**
 * @param {Setup} setup @param {Player[]} players @param {number | null} dealer
 * @param {Pick<Change, "words" | "blank" | "previous">} start
 * @returns {LocalGame}
 */
export function newGame(setup, players, dealer, start) {
  const [id, before] = [newId(), start.previous && current(start.previous)];
  // Games are sent in order of their dates, also if the clock is put back.
  const began = Math.max(Date.now(), before ? Date.parse(before.game.played_at) + 1 : 0);
  const { variant, rules, league } = setup;
  /** @type {Game} */
  const game = {
    ...{ id, variant, rules, players, league: league?.slug || null, played_at: localTime(began) },
    ...{ status: "playing", start: setup.start, scores: setup.start, results: null, final: null },
    ...{ first_dealer: dealer, next_dealer: dealer, time_called: false, no_ties: false, hands: [] },
  };
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  /** @type {Change} */
  const change = { ...start, key: id, verb: "start", secret: newId(), zone };
  return {
    ...{ id, game, setup, etag: "-0", title: setup.title, seenAt: Date.now(), scoredHere: true },
    ...{ waiting: [change], undone: [], aliases: {} },
  };
}

/** A moment with this phone's offset, so that its first ten characters are its day. @param {number} moment */
function localTime(moment) {
  const behind = new Date(moment).getTimezoneOffset();
  const offset = new Date(Math.abs(behind) * 60000).toISOString().slice(11, 16);
  const clock = new Date(moment - behind * 60000).toISOString().slice(0, -1);
  return clock + (behind > 0 ? "-" : "+") + offset;
}
