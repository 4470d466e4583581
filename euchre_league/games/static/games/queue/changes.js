// Every change to what is kept of a game. Each returns a new value and leaves the old one alone.

/** @import { Deed, Game, Kept, Line, Refusal, Version } from "../types" */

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

/**
 * Take the server's game, unless a later one overtook it on the way. An older one counts if
 * nothing came since it was asked for, as happens when a backup is restored.
 * @param {Kept | undefined} kept
 * @param {{game: Game, etag: string}} answer
 * @param {string} [asked] the ETag that was held when the request left
 * @returns {Kept}
 */
export function seen(kept, { game, etag }, asked) {
  const seenAt = Date.now();
  if (!kept) return { id: game.id, game, etag, seenAt, waiting: [], undone: [], aliases: {} };
  const version = (/** @type {string} */ tag) => Number(tag.split("-")[1]);
  const latest = kept.etag === asked || version(etag) >= version(kept.etag);
  return latest ? { ...kept, game, etag, seenAt } : { ...kept, seenAt };
}

/** @param {Kept} kept @param {Deed} deed @returns {Kept} */
export function add(kept, deed) {
  return { ...kept, scoredHere: true, waiting: [...kept.waiting, deed] };
}

/**
 * Add a hand. One that takes the place of a hand whose undo still waits corrects that hand, so
 * that any which other phones have recorded since keep their places.
 * @param {Kept} kept @param {Deed} deed
 */
export function addHand(kept, deed) {
  const undo = kept.waiting.find((each) => each.verb === "remove" && each.after === deed.after);
  if (!undo) return add(kept, deed);
  return add(withoutDealer(without(kept, undo.key), deed.after), { ...deed, undoes: undo.undoes });
}

/** Add a choice of dealer, in place of any other for that hand. @param {Kept} kept @param {Deed} deed */
export const addDealer = (kept, deed) => add(withoutDealer(kept, deed.after), deed);

/**
 * Undo a line. One that waits is forgotten, and is removed wherever it may have been stored.
 * @param {Kept} kept @param {Line} line @param {Deed} removal with the seating that was shown
 */
export function takeBack(kept, line, removal) {
  const deed = kept.waiting.find((each) => each.key === line.waiting);
  const { players = [] } = removal;
  const ids = deed && !deed.tried ? [] : new Set([line.id, line.waiting || line.id]);
  const shown = [...ids].map((id) => ({ id, hand: line.hand, players }));
  const undoes = [...(deed?.undoes || []), ...shown];
  const rest = withoutDealer(without(kept, line.waiting), line.id);
  return undoes.length ? add(rest, { ...removal, undoes }) : rest;
}

/** @param {Kept} kept @param {string} [key] @returns {Kept} */
export function without(kept, key) {
  return { ...kept, waiting: kept.waiting.filter((deed) => deed.key !== key) };
}

/** @param {Kept} kept @param {string} key @param {Partial<Deed>} fields @returns {Kept} */
export function amend(kept, key, fields) {
  const waiting = kept.waiting.map((deed) => (deed.key === key ? { ...deed, ...fields } : deed));
  return { ...kept, waiting };
}

/**
 * Drop a deed that the server has taken. Its hand may have agreed with another phone's.
 * @param {Kept} kept @param {Deed} deed
 */
export function settle(kept, deed) {
  const { hands } = kept.game;
  const held = hands[placeOf(kept, hands, deed)];
  const ours = held && (indexOf(hands, deed) >= 0 || agree(handOf(kept, deed).hand, held));
  return ours ? replaced(kept, deed, held.id) : without(kept, deed.key);
}

/**
 * Drop a deed that a person gave up. Later hands then follow `theirs`, or what it followed.
 * @param {Kept} kept @param {string} key @param {string} [theirs] the id of the hand that was kept
 */
export function discard(kept, key, theirs) {
  const deed = kept.waiting.find((each) => each.key === key);
  if (!deed) return kept;
  const { hands } = kept.game;
  const [held, place] = [hands[indexOf(hands, deed)], placeOf(kept, hands, deed)];
  if (!theirs && place < 0) return without(kept, key);
  return replaced(kept, deed, theirs || held?.id || hands[place - 1]?.id || "");
}

/**
 * Give a deed the place that a person chose. The hands that followed it still do.
 * @param {Kept} kept @param {Deed} deed @param {string} after @param {Version[]} undoes
 */
export function relocate(kept, deed, after, undoes) {
  const follows = (/** @type {Deed} */ each) => idsOf(deed).includes(each.after || "");
  const waiting = kept.waiting.map((each) =>
    deed.verb === "record" && follows(each) ? { ...each, after: undoes[0]?.id || deed.key } : each,
  );
  return retry(amend({ ...kept, waiting }, deed.key, { after, undoes }));
}

/** @param {Kept} kept @param {string} key @param {Refusal} refusal */
export const refuse = (kept, key, refusal) =>
  amend(kept, key, { refusal: { ...refusal, etag: kept.etag } });

/** @param {Kept} kept @returns {Kept} */
export function retry(kept) {
  return { ...kept, waiting: kept.waiting.map((deed) => ({ ...deed, refusal: undefined })) };
}

/** Drop a deed, and note which hand now stands for its own. @param {Kept} kept @param {Deed} deed @param {string} id @returns {Kept} */
function replaced(kept, deed, id) {
  const aliases = { ...kept.aliases };
  if (deed.verb === "record") {
    for (const own of idsOf(deed)) {
      if (!kept.game.hands.some((hand) => hand.id === own)) aliases[own] = id;
    }
  }
  return { ...without(kept, deed.key), aliases };
}

/** @param {Kept} kept @param {string} [after] @returns {Kept} */
function withoutDealer(kept, after) {
  const waiting = kept.waiting.filter((deed) => deed.verb !== "dealer" || deed.after !== after);
  return { ...kept, waiting };
}
