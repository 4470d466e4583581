// The games that have something waiting, as a file for a league's importer.
// exchange/parsers/waiting_hands.py reads it.

/** @import { LocalGame } from "../types" */

import { make } from "../dom.js";
import { linesOf } from "./lines.js";
import { withSeats } from "./seat-changes.js";
import { everyGame, update } from "./store.js";

const STOPS = ["call-time", "abandon", "resume"];
// The file says neither who deals next nor which game a rematch follows.
const NOT_IN_FILE = ["dealer", "start"];

export function saveWaitingAsFile() {
  const games = everyGame()
    .filter(({ waiting }) => waiting.length)
    .map(putInFile);
  const text = JSON.stringify({ format: "euchre-league-waiting-hands", version: 1, games });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: `euchre-${games[0]?.game.played_at.slice(0, 10)}.json` }).click();
}

/** Returns a game's part of the file, and notes on the phone what that holds. @param {LocalGame} local */
function putInFile(local) {
  const shown = withSeats(local);
  const [{ game }, lines] = [shown, linesOf(shown)];
  const changes = local.waiting.filter(({ verb, moved }) => !moved && !NOT_IN_FILE.includes(verb));
  const verbs = changes.map((change) => change.verb);
  const stopped = verbs.filter((verb) => STOPS.includes(verb)).pop();
  const filed = { keys: changes.map((change) => change.key), players: game.players, lines, stopped };
  update(local.id, (now) => now && { ...now, filed });
  return { game, lines, verbs };
}
