// Reads tables and their games on standard input, and says what the phone makes of them.

import { readFileSync } from "node:fs";

import { playersAt, reseated } from "../../euchre_league/games/static/games/queue/seats.js";
import {
  contractOf,
  contractsLeft,
  pointsFor,
} from "../../euchre_league/games/static/games/table/entry.js";
import { tableState } from "../../euchre_league/games/static/games/table/state.js";

/** What the phone shows as each hand is tapped. */
function shown(entry, { game, tapped, time_called }) {
  const changes = tapped.map((hand, index) => ({
    verb: "record",
    key: `tapped ${index}`,
    after: index ? `tapped ${index - 1}` : game.hands.at(-1)?.id,
    hand: { ...hand, number: game.hands.length + index + 1 },
    points: pointsFor(entry, hand),
  }));
  if (time_called) changes.push({ verb: "call-time" });
  return changes.map((_, last) => {
    const local = { game, aliases: {}, waiting: changes.slice(0, last + 1) };
    const { scores, dealer, results } = tableState(local, entry);
    return { scores, dealer, results };
  });
}

/** Whether the pad offers this hand's call, with its details, under this dealer. */
function offered(entry, { hand, dealer }) {
  const contract = contractOf(entry, hand);
  const { maker = false, partner = false, lone_defender, round, trump, kind } = hand;
  const [stuck, upcard] = [hand.stuck || undefined, hand.upcard === "joker" ? "joker" : undefined];
  const draft = {
    ...contract?.hand,
    maker,
    partner,
    lone_defender,
    round,
    trump,
    kind,
    stuck,
    upcard,
  };
  return contractsLeft({ entry, dealer }, draft).includes(contract);
}

/** A waiting hand once the players have changed seats. */
function moved(entry, { hand, order }) {
  const then = order.map((_, id) => ({ id, name: `Player ${id}` }));
  const now = reseated(
    hand,
    then,
    order.map((seat) => then[seat]),
  );
  return { ...now, points: pointsFor(entry, now.hand) };
}

const seated = (_entry, { game, number }) => playersAt(game, number);

const answer = { shown, offered, moved, seated }[process.argv[2]];
const tables = JSON.parse(readFileSync(0, "utf8"));
console.log(
  JSON.stringify(tables.flatMap(([entry, cases]) => cases.map((each) => answer(entry, each)))),
);
