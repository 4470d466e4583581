// Shows in this page what an address would, for when the server can't.

/** @import { Route } from "../types" */

import { finalId } from "../queue/new-game.js";
import { current } from "../queue/store.js";
import { showHand } from "./hand-panel.js";
import { chooseNewGame, startAtOnce } from "./home.js";
import { showPanel, showUnreachable } from "./panels.js";
import { correctSeats } from "./seats-panel.js";
import { show, shown, shownGame } from "./shown.js";
import { hasHands, tableState } from "./state.js";

/** @param {Route} route */
export function openHere(route) {
  if (!opened(route)) showUnreachable(route.address);
}

/** Returns false if it takes the network. @param {Route} route */
function opened({ screen, game, hand, league, wanted = {}, atOnce }) {
  if (screen === "new") {
    return (atOnce && startAtOnce(wanted.key)) || chooseNewGame(league || "", wanted);
  }
  const id = game ? finalId(game) : "";
  if (!screen || (id && !current(id)?.setup)) return false;
  if (id !== shown.id) show(id);
  if (screen === "home" || screen === "table") {
    showPanel("");
    return true;
  }
  const local = shownGame();
  const table = tableState(local, local.setup.entry);
  const mayChange = local.setup.canScore && hasHands(table.game);
  if (screen === "details" && !mayChange) return false;
  if (screen === "details") correctSeats(table, local);
  else if (hand && mayChange) showHand(table, hand);
  else showPanel(screen);
  return true;
}
