// A farmer swaps cards minutes before the hand is recorded, so the swap outlives the page.

/** @import { Draft, LocalGame, Table } from "../types" */

import { indexAfter } from "../queue/lines.js";

/** @param {Table} table @param {Draft} draft */
export function keepSwap({ game, lines, players }, { farmer }) {
  const swap = farmer && [players[farmer.seat].id, lines[lines.length - 1]?.id || ""];
  try {
    if (swap) sessionStorage.setItem(game.id, JSON.stringify(swap));
    else sessionStorage.removeItem(game.id);
  } catch {
    // A browser that stores nothing keeps it for as long as the page.
  }
}

/** The kept swap, if its hand is still the next and its farmer still sits. @param {Table} table @param {LocalGame} local */
export function keptSwap({ game, entry, lines, players, dealer }, local) {
  try {
    const [player, after] = JSON.parse(sessionStorage.getItem(game.id) || "[]");
    const seat = players.findIndex(({ id }) => id === player);
    const fits = entry.farmers[dealer ?? entry.seats].includes(seat);
    return fits && indexAfter(local, lines, after) === lines.length ? { seat } : undefined;
  } catch {
    return undefined;
  }
}
