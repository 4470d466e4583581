// Every change to what is kept of a game. Each returns a new value and leaves the old one alone.

/** @import { Change, Game, LocalGame, Line, Refusal, Version } from "../types" */

import { withoutFiled } from "./filed.js";
import { handOf, idsOf, indexOf, placeOf } from "./lines.js";
import { agree } from "./seats.js";

/** Plain http has no crypto.randomUUID. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  bytes[6] = (bytes[6] & 15) | 64;
  bytes[8] = (bytes[8] & 63) | 128;
  const hex = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}

/** @param {string} etag */
export const versionOf = (etag) => Number(etag.split("-")[1]);

/**
 * Take the server's game, unless a later one overtook it on the way. An older one counts if
 * nothing came since it was asked for, as happens when a backup is restored.
 * @param {LocalGame | undefined} local
 * @param {{game: Game, etag: string}} answer
 * @param {string} [asked] the ETag that was held when the request left
 * @returns {LocalGame}
 */
export function seen(local, { game, etag }, asked) {
  const seenAt = Date.now();
  if (!local) return { id: game.id, game, etag, seenAt, waiting: [], undone: [], aliases: {} };
  const latest = local.etag === asked || versionOf(etag) >= versionOf(local.etag);
  return latest ? withoutFiled({ ...local, game, etag, seenAt }) : { ...local, seenAt };
}

/** @param {LocalGame} local @param {Change} change @returns {LocalGame} */
export function add(local, change) {
  return { ...local, scoredHere: true, waiting: [...local.waiting, change] };
}

/**
 * Add a hand. One that takes the place of a hand whose undo still waits corrects that hand, so
 * that any which other phones have recorded since keep their places.
 * @param {LocalGame} local @param {Change} change
 */
export function addHand(local, change) {
  const undo = local.waiting.find(
    (each) => each.verb === "remove" && !each.fromSheet && each.after === change.after,
  );
  if (!undo) return add(local, change);
  return add(withoutDealer(without(local, undo.key), change.after), {
    ...change,
    undoes: undo.undoes,
  });
}

/** Add a choice of dealer, in place of any other for that hand. @param {LocalGame} local @param {Change} change */
export const addDealer = (local, change) => add(withoutDealer(local, change.after), change);

/**
 * Undo a line. One that waits is forgotten, and is removed wherever it may have been stored.
 * @param {LocalGame} local @param {Line} line @param {Change} removal with the seating that was shown
 */
export function takeBack(local, line, removal) {
  // Hands that were since removed from the sheet may still wait to go in after it.
  const isFollowed = local.waiting.some((each) => each.verb === "record" && each.after === line.id);
  const change = !isFollowed && local.waiting.find((each) => each.key === line.waiting);
  const { players = [] } = removal;
  const ids = change && !change.tried ? [] : new Set([line.id, line.waiting || line.id]);
  const shown = [...ids].map((id) => ({ id, hand: line.hand, players }));
  const undoes = [...((change && change.undoes) || []), ...shown];
  const rest = withoutDealer(change ? without(local, change.key) : local, line.id);
  return undoes.length ? add(rest, { ...removal, undoes }) : rest;
}

/** @param {LocalGame} local @param {string} [key] @returns {LocalGame} */
export function without(local, key) {
  return { ...local, waiting: local.waiting.filter((change) => change.key !== key) };
}

/** @param {LocalGame} local @param {string} key @param {Partial<Change>} fields @returns {LocalGame} */
export function amend(local, key, fields) {
  const waiting = local.waiting.map((change) =>
    change.key === key ? { ...change, ...fields } : change,
  );
  return { ...local, waiting };
}

/**
 * Drop a change that the server has taken. Its hand may have agreed with another phone's.
 * @param {LocalGame} local @param {Change} change
 */
export function settle(local, change) {
  const { hands } = local.game;
  const held = hands[placeOf(local, hands, change)];
  const ours = held && (indexOf(hands, change) >= 0 || agree(handOf(local, change).hand, held));
  return ours ? replaced(local, change, held.id) : without(local, change.key);
}

/**
 * Drop a change that a person gave up. Later hands then follow `theirs`, or what it followed.
 * @param {LocalGame} local @param {string} key @param {string} [theirs] the id of the hand that was kept
 */
export function discard(local, key, theirs) {
  const change = local.waiting.find((each) => each.key === key);
  if (!change) return local;
  const { hands } = local.game;
  const [held, place] = [hands[indexOf(hands, change)], placeOf(local, hands, change)];
  if (!theirs && place < 0) return without(local, key);
  return replaced(local, change, theirs || held?.id || hands[place - 1]?.id || "");
}

/**
 * Give a change the place that a person chose. The hands that followed it still do.
 * @param {LocalGame} local @param {Change} change @param {string} after @param {Version[]} undoes
 */
export function relocate(local, change, after, undoes) {
  const follows = (/** @type {Change} */ each) => idsOf(change).includes(each.after || "");
  const waiting = local.waiting.map((each) =>
    change.verb === "record" && follows(each)
      ? { ...each, after: undoes[0]?.id || change.key }
      : each,
  );
  return retry(amend({ ...local, waiting }, change.key, { after, undoes }));
}

/** @param {LocalGame} local @param {string} key @param {Refusal} refusal */
export const refuse = (local, key, refusal) =>
  amend(local, key, { refusal: { ...refusal, etag: local.etag } });

/** @param {LocalGame} local @returns {LocalGame} */
export function retry(local) {
  return { ...local, waiting: local.waiting.map((change) => ({ ...change, refusal: undefined })) };
}

/** Drop a change, and note which hand now stands for its own. @param {LocalGame} local @param {Change} change @param {string} id @returns {LocalGame} */
function replaced(local, change, id) {
  const aliases = { ...local.aliases };
  if (change.verb === "record") {
    for (const own of idsOf(change)) {
      if (!local.game.hands.some((hand) => hand.id === own)) aliases[own] = id;
    }
  }
  return { ...without(local, change.key), aliases };
}

/** @param {LocalGame} local @param {string} [after] @returns {LocalGame} */
function withoutDealer(local, after) {
  const waiting = local.waiting.filter(
    (change) => change.verb !== "dealer" || change.after !== after,
  );
  return { ...local, waiting };
}
