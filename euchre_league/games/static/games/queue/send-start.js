// Sends the start of a game. Its id makes that safe to repeat.

/** @import { Change, Game, LocalGame } from "../types" */

import { takeKey, write } from "./api.js";
import { finalId, isUnsent } from "./new-game.js";
import { joinRematch, sameGame } from "./rival-rematch.js";
import { withIds } from "./seat-changes.js";
import { whoFor } from "./seats.js";
import { current, update } from "./store.js";
import { amend, refuse, seen, without } from "./updates.js";

// A rematch that is sent sooner than this goes by the server's clock.
const LATE = 5000;

/** Whether it follows a rematch that may yet turn out to be another phone's. @param {LocalGame} local @returns {boolean} */
export function awaitsEarlierGame(local) {
  const before = current(local.waiting[0]?.previous || "");
  if (!before || !isUnsent(before)) return false;
  return before.waiting[0].refusal?.code === "other_rematch" || awaitsEarlierGame(before);
}

/**
 * @param {LocalGame} local @param {Change} change
 * @returns {Promise<number | null>} the time to wait, if the server was not reached
 */
export async function sendStart(local, change) {
  const { id, game } = local;
  const previous = change.previous && finalId(change.previous);
  /** @param {(now: LocalGame) => LocalGame} apply */
  const unlessDone = (apply) => update(id, (now) => (now && isUnsent(now) ? apply(now) : now));
  const before = current(previous || "");
  if (before && isUnsent(before)) {
    if (!before.waiting[0].refusal) return 0;
    // A refused game holds up no other, so its rematch goes as a game of its own.
    return unlessDone((now) => amend(now, id, { previous: undefined })).then(() => null);
  }
  const [path, body] = requestFor(game, change, previous);
  const { saved, refusal, wait } = await write(path, "POST", body);
  if (refusal) {
    // A time zone that the server doesn't know must not stop the game.
    const zone = refusal.field === "time_zone" && change.zone;
    await unlessDone((now) => (zone ? amend(now, id, { zone: "" }) : refuse(now, id, refusal)));
    return null;
  }
  if (!saved) return wait || 0;
  const { scorekeeper_key: key, ...theirs } = saved.game;
  if (key && !(await takeKey(key))) return 0;
  const answer = { ...saved, game: theirs };
  if (theirs.id === id) {
    await unlessDone((now) => withIds(seen(without(now, id), answer), game.players));
  } else if (change.choice || sameGame(current(id), theirs)) {
    await joinRematch(id, answer, change.choice);
  } else {
    const question = { status: 409, code: "other_rematch", theirs };
    await unlessDone((now) => refuse(now, id, question));
  }
  // From now on the server says what follows that game.
  if (before && !isUnsent(current(id) || local)) {
    await update(before.id, (now) => now && linked(now, theirs.id));
  }
  return null;
}

/** @param {LocalGame} local @param {string} rematch @returns {LocalGame} */
const linked = (local, rematch) => ({
  ...local,
  next: undefined,
  game: { ...local.game, rematch },
});

/** @param {Game} game @param {Change} change @param {string} [previous] @returns {[string, object]} */
function requestFor(game, change, previous) {
  const { id, league, variant, rules, first_dealer, played_at } = game;
  // A quick game has no roster, so it takes all its players by name.
  const body = {
    id,
    players: whoFor(game.players, change.blank, !league),
    first_dealer,
    played_at,
  };
  if (previous) {
    const late = Date.now() - Date.parse(played_at) > LATE;
    return [`games/${previous}/rematch/`, { ...body, played_at: late ? played_at : null }];
  }
  if (league) return [`leagues/${league}/games/`, { ...body, variant, rules }];
  const time_zone = change.zone || null;
  return ["games/", { ...body, variant, rules, secret: change.secret, time_zone }];
}
