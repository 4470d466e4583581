// The games that have something waiting, as a file for a league's importer.
// exchange/parsers/waiting_hands.py reads it.

import { make } from "../dom.js";
import { linesOf } from "./lines.js";
import { withSeats } from "./seat-changes.js";
import { everyGame } from "./store.js";

export function saveWaitingAsFile() {
  const games = everyGame()
    .filter(({ waiting }) => waiting.length)
    .map(withSeats)
    .map((local) => ({
      game: local.game,
      lines: linesOf(local),
      verbs: local.waiting.map((change) => change.verb),
    }));
  const text = JSON.stringify({ format: "euchre-league-waiting-hands", version: 1, games });
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: `euchre-${games[0]?.game.played_at.slice(0, 10)}.json` }).click();
}
