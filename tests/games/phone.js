// Reads games on standard input, and says what the phone shows as each hand is tapped.

import { readFileSync } from "node:fs";

import { pointsFor } from "../../euchre_league/games/static/games/table/choices.js";
import { tableState } from "../../euchre_league/games/static/games/table/state.js";

function shownAfterEachTap(menu, { game, tapped, time_called }) {
  const changes = tapped.map((hand, index) => ({
    verb: "record",
    key: `tapped ${index}`,
    after: index ? `tapped ${index - 1}` : game.hands.at(-1)?.id,
    hand: { ...hand, number: game.hands.length + index + 1 },
    points: pointsFor(menu, hand),
  }));
  if (time_called) changes.push({ verb: "call-time" });
  return changes.map((_, last) => {
    const local = { game, aliases: {}, waiting: changes.slice(0, last + 1) };
    const { scores, dealer, results } = tableState(local, menu);
    return { scores, dealer, results };
  });
}

const tables = JSON.parse(readFileSync(0, "utf8"));
const shown = tables.flatMap(([menu, games]) => games.map((game) => shownAfterEachTap(menu, game)));
console.log(JSON.stringify(shown));
