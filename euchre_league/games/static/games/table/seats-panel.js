// The uses of the seats form in a game: putting names and seats right, and choosing who plays next.

/** @import { Change, LocalGame, Player, Setup, Table } from "../types" */

import { make } from "../dom.js";
import { rosterOf } from "../app/kit.js";
import { isUnsent } from "../queue/new-game.js";
import { withSeats } from "../queue/seat-changes.js";
import { update } from "../queue/store.js";
import { add, amend, newId } from "../queue/updates.js";
import { listOf, say } from "../words.js";
import { benchOf, except, startRematch, starting } from "./evening.js";
import { showSeatsForm, unnamed } from "./seats-form.js";

/** @param {Player[]} players */
const namesOf = (players) => players.map((player) => player.name);

/** @param {Table} table @param {LocalGame & {setup: Setup}} shown */
export function correctSeats(table, shown) {
  const [{ id, setup }, { players }, waited] = [shown, table.game, benchOf(shown, table)];
  showSeatsForm({
    title: say("names"),
    entry: table.entry,
    names: namesOf(players),
    known: except([...players, ...waited, ...rosterOf(setup.league)], []),
    named: Boolean(setup.league),
    above: [make("p.muted", {}, say("calls_move"))],
    submit: say("save"),
    done(seated) {
      if (seated.every((player, seat) => player === players[seat])) return;
      const words = `${say("names")}: ${listOf(namesOf(seated))}`;
      const start = { ...starting(setup, seated), refusal: undefined };
      /** @type {Change} */
      const change = { key: newId(), verb: "seats", words, players, seated, blank: start.blank };
      // Someone who takes the seat of one who was to play has changed places with them.
      const swapped = except(waited, seated).length < waited.length;
      const renamed = swapped ? {} : givenNames(players, seated);
      const bench = except([...waited, ...(swapped ? players : [])], seated);
      update(id, (local) => {
        const next = add({ ...local, bench, renamed: { ...local.renamed, ...renamed } }, change);
        // The names may be why the game was refused, and the server has nothing to put right.
        const refused = isUnsent(local) && local.waiting[0].refusal?.status === 400;
        return refused ? amend(withSeats(next), id, start) : next;
      });
    },
  });
}

/** The name that each unnamed player now has, who keeps their earlier games. @param {Player[]} players @param {Player[]} seated */
function givenNames(players, seated) {
  const pairs = players.flatMap((player, seat) => {
    const wasUnnamed = player.name === unnamed(Number(player.name.split(" ").pop()) - 1);
    const replaced = !seated.includes(player) && !players.includes(seated[seat]);
    return wasUnnamed && replaced ? [[player.name, seated[seat].name]] : [];
  });
  return Object.fromEntries(pairs);
}

/** @param {Table} table @param {LocalGame & {setup: Setup}} local @param {Player[]} offered */
export function chooseNextPlayers(table, local, offered) {
  const here = [...benchOf(local, table), ...table.players];
  // Made once, so that a tick outlasts a change of seats.
  const boxes = here.map(({ id, name }) => {
    const box = make("input", { type: "checkbox", name: "stays", value: id, checked: true });
    return make("label.check", {}, box, say("sits_out", { name }));
  });
  showSeatsForm({
    title: say("who_next"),
    entry: table.entry,
    names: namesOf(offered),
    known: except([...here, ...rosterOf(local.setup.league)], []),
    named: Boolean(local.setup.league),
    above: [make("p.muted", {}, say("type_newcomer"))],
    below(names) {
      const out = except(
        here,
        names.map((name) => ({ id: "", name })),
      );
      return boxes.filter((_, at) => out.includes(here[at]));
    },
    submit: say("start_game"),
    done(players, form) {
      const gone = here.filter(({ id }) => !form.getAll("stays").includes(id));
      startRematch(local, table, players, gone);
    },
  });
}
