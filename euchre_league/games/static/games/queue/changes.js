// Every change to what is kept of a game. Each returns a new value and leaves the old one alone.

/** @import { Deed, Game, Kept, Refusal } from "../types" */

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
  if (!kept) return { id: game.id, game, etag, seenAt, waiting: [], undone: [] };
  const version = (/** @type {string} */ tag) => Number(tag.split("-")[1]);
  const latest = kept.etag === asked || version(etag) >= version(kept.etag);
  return latest ? { ...kept, game, etag, seenAt } : { ...kept, seenAt };
}

/** @param {Kept} kept @param {Deed} deed @returns {Kept} */
export function add(kept, deed) {
  return { ...kept, scoredHere: true, waiting: [...kept.waiting, deed] };
}

/**
 * A hand that can't have arrived is simply forgotten. Any other is removed on the server too.
 * @param {Kept} kept @param {Deed} removal
 */
export function takeBack(kept, removal) {
  const deed = kept.waiting.find(
    (each) => each.verb === "record" && each.target === removal.target,
  );
  const neverStored = deed && (!deed.tried || deed.refusal?.status === 409);
  return neverStored ? without(kept, deed.key) : add(kept, removal);
}

/** @param {Kept} kept @param {string} key @returns {Kept} */
export function without(kept, key) {
  return { ...kept, waiting: kept.waiting.filter((deed) => deed.key !== key) };
}

/** @param {Kept} kept @param {string} key @param {Partial<Deed>} fields @returns {Kept} */
export function amend(kept, key, fields) {
  const waiting = kept.waiting.map((deed) => (deed.key === key ? { ...deed, ...fields } : deed));
  return { ...kept, waiting };
}

/** Drop a deed, and any undoing of it that waits behind. @param {Kept} kept @param {string} key */
export function discard(kept, key) {
  const undoing = undoingOf(kept, key);
  return without(undoing ? without(kept, undoing.key) : kept, key);
}

/**
 * A hand that lost to another phone's, and was undone here meanwhile, needs nobody's decision.
 * @param {Kept} kept @param {string} key @param {Refusal} refusal
 */
export function refuse(kept, key, refusal) {
  const moot = refusal.status === 409 && undoingOf(kept, key);
  return moot ? discard(kept, key) : amend(kept, key, { refusal });
}

/** @param {Kept} kept @returns {Kept} */
export function retry(kept) {
  return { ...kept, waiting: kept.waiting.map((deed) => ({ ...deed, refusal: undefined })) };
}

/** Let the waiting hands follow those that are saved. @param {Kept} kept @param {number} by */
export function renumber(kept, by) {
  const waiting = kept.waiting.map(({ hand, ...deed }) => ({
    ...deed,
    hand: hand?.number ? { ...hand, number: hand.number + by } : hand,
  }));
  return retry({ ...kept, waiting });
}

/** @param {Kept} kept @param {string} key */
function undoingOf(kept, key) {
  const deed = kept.waiting.find((each) => each.key === key && each.verb === "record");
  return deed && kept.waiting.find((each) => each.verb === "remove" && each.target === deed.target);
}
