// A game that the server would not start, or whose place another phone's rematch has taken.

/** @import { Change, Game, LocalGame, Refusal, Table } from "../types" */

import { button, make } from "../dom.js";
import { nameKey, sameSeats } from "../queue/seats.js";
import { amend, retry } from "../queue/updates.js";
import { figure, listOf, namesOf, reasonFor, say } from "../words.js";

/** A title, and the choices. @param {Table} table @param {Change} change @param {Refusal} refusal */
export function refusedGame({ game }, { key, previous }, refusal) {
  const { theirs } = refusal;
  const choices = [
    ...(theirs ? waysToJoin(game, theirs) : []).map((choice) =>
      button(".primary", { key, choice }, say(`choice_${choice}`)),
    ),
    !theirs && button(".primary", { key }, say("try_again")),
    refusal.field === "players" && make("a.button", { href: `/g/${key}/details/` }, say("names")),
    previous && button("", { key, alone: true }, say("own_game")),
    game.league && !theirs && button("", { key, quick: true }, say("as_quick")),
    button(".danger", { key, discardGame: true }, say("discard_game")),
  ];
  return [
    say(theirs ? "two_rematches" : "refused"),
    make(
      `p.notice.${theirs ? "warning" : "error"}`,
      {},
      refusal.code === "not_found" ? say("why_no_start") : reasonFor(refusal),
      theirs && ` ${say("other_has", { score: scoreLine(theirs) })}`,
    ),
    make("p.muted", {}, say("still_kept")),
    make("div.stack", {}, choices),
  ];
}

/** Hands can go in the other game only if the same people play it. @param {Game} ours @param {Game} theirs */
function waysToJoin(ours, theirs) {
  if (sameSeats(ours.players, theirs.players)) return ["same"];
  const names = theirs.players.map(nameKey);
  return ours.players.every((player) => names.includes(nameKey(player))) ? ["ours", "theirs"] : [];
}

/** @param {Game} game */
const scoreLine = ({ players, scores }) =>
  (scores || [])
    .map((score, side, all) => `${listOf(namesOf(players, all.length, side))} ${figure(score)}`)
    .join(", ");

/** @param {LocalGame} local @param {any} choice the `data-do` of a button above @returns {LocalGame | undefined} */
export function decidedGame(local, { discardGame, choice, alone, quick }) {
  if (discardGame) return undefined;
  const { game, setup } = local;
  const decided = retry(
    amend(local, local.id, alone || quick ? { previous: undefined } : { choice }),
  );
  if (!quick || !setup) return decided;
  const title = setup.name;
  const outside = { ...setup, title, league: undefined, narrow: false };
  return { ...decided, title, game: { ...game, league: null }, setup: outside };
}
