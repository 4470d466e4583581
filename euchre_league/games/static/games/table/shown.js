// Which game the page shows. It changes with no page load, which may need a network that is down.

/** @import { LocalGame, Setup } from "../types" */

import { current } from "../queue/store.js";

/** With no id, the page shows its home screen. If it `follows`, it goes on to the game's rematch. */
export const shown = { id: "", follows: false };

/** The record of the game on screen, which always has its setup. */
export const shownGame = () => /** @type {LocalGame & {setup: Setup}} */ (current(shown.id));

/** A game that already has a rematch stays on screen, unless told. @param {string} id */
export function show(id, follows = false) {
  const local = current(id);
  Object.assign(shown, { id, follows: follows || !(local?.next || local?.game.rematch) });
  dispatchEvent(new Event("gamechange"));
}
