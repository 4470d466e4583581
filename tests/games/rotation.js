// Plays an evening of rematches as the phone offers them, and prints each game's seats.

import {
  inFairTurn,
  withNewPartners,
} from "../../euchre_league/games/static/games/table/rotation.js";

function evening([people, seats, sides, count, mixes]) {
  const everyone = Array.from({ length: people }, (_, id) => ({ id, name: `Player ${id}` }));
  const games = [everyone.slice(0, seats)];
  let bench = everyone.slice(seats);
  while (games.length < count) {
    const players = inFairTurn(games, bench);
    bench = [...bench, ...games.at(-1)].filter((player) => !players.includes(player));
    games.push(mixes ? withNewPartners(games, players, sides) : players);
  }
  return games.map((game) => game.map((player) => player.id));
}

console.log(JSON.stringify(JSON.parse(process.argv[2]).map(evening)));
