// A hand names seats, and players can change seats while it waits.

/** @import { Hand, Player } from "../types" */

const SEATS = /** @type {const} */ (["maker", "offender", "lone_defender", "dealer"]);
const FACTS = /** @type {const} */ ([
  "kind",
  "reason",
  "maker",
  "offender",
  "lone_defender",
  "alone",
  "stuck",
  "trump",
  "round",
  "bid",
  "tricks",
  "result",
  "tricks_by_seat",
  "farmer",
]);

/** Where each player now sits, or -1. @param {Player[]} then @param {Player[]} now */
const seatsNow = (then, now) =>
  then.map(({ id, name }) => {
    const seat = now.findIndex((player) => player.id === id);
    return seat < 0 ? now.findIndex((player) => player.name === name) : seat;
  });

/** @param {Player[]} then @param {Player[]} now */
export const samePeople = (then, now) =>
  then.length === now.length && !seatsNow(then, now).includes(-1);

/**
 * The hand in today's seats. As on the server, a newcomer takes the place of a player who left.
 * It is `sure` unless that gives a call to a newcomer, or splits points known only by side.
 * @param {Hand} hand @param {Player[]} then @param {Player[]} now
 */
export function reseated(hand, then, now) {
  const stayed = seatsNow(then, now);
  const to = stayed.map((seat, old) => {
    if (seat >= 0) return seat;
    while (stayed.includes(old)) old = stayed.indexOf(old);
    return old;
  });
  let sure = true;
  const move = (/** @type {number} */ seat) => {
    sure = sure && stayed[seat] >= 0;
    return to[seat];
  };
  const moved = { ...hand };
  for (const name of SEATS) if (hand[name] != null) moved[name] = move(Number(hand[name]));
  if (hand.farmer) moved.farmer = { ...hand.farmer, seat: move(hand.farmer.seat) };
  if (to.every((seat, old) => seat === old)) return { hand: moved, sure };

  const { tricks_by_seat: tricks, points } = hand;
  moved.auction = undefined;
  moved.tricks_by_seat = tricks?.map((_, seat) => tricks[to.indexOf(seat)]);
  if (points) {
    const was = (/** @type {number} */ seat) => points[to.indexOf(seat) % points.length];
    moved.points = points.map((_, side) => was(side));
    sure = sure && to.every((_, seat) => was(seat) === was(seat % points.length));
  }
  return { hand: moved, sure };
}

/** Each fact of two hands, side by side as text, with "" for unsaid. @param {Hand[]} hands */
const compared = (...hands) =>
  FACTS.map((name) =>
    hands.map((hand) => {
      const value = { kind: "played", ...hand }[name];
      return value == null || value === false ? "" : JSON.stringify(value);
    }),
  );

/** Points count only where they are all that a hand says. @param {Hand} a @param {Hand} b */
export const sameHand = (a, b) =>
  compared(a, b).every(([ours, theirs]) => ours === theirs) &&
  (Boolean(a.result) || a.tricks != null || !a.points || String(a.points) === String(b.points));

/** Whether neither hand contradicts the other. @param {Hand} a @param {Hand} b */
export const agree = (a, b) =>
  compared(a, b).every(([ours, theirs]) => !ours || !theirs || ours === theirs);
