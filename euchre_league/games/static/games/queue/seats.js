// A hand names seats, and players can change seats while it waits.

/** @import { Game, Hand, Player } from "../types" */

const SEATS = /** @type {const} */ (["maker", "partner", "offender", "lone_defender", "dealer"]);
const FACTS = /** @type {const} */ ([
  "kind",
  "reason",
  "maker",
  "partner",
  "call",
  "conceded",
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
  "tricks_by_side",
  "upcard",
  "note",
  "farmer",
]);

/** Who sits for the hand of this number, or now. @param {Game} game @param {number} number */
export function playersAt(game, number = Infinity) {
  const players = [...game.players];
  const inOrder = [...(game.substitutions || [])].sort((a, b) => a.from_hand - b.from_hand);
  for (const { seat, from_hand, player } of inOrder)
    if (from_hand <= number) players[seat] = player;
  return players;
}

/** A name as it is compared. @param {{name: string}} player */
export const nameKey = ({ name }) => name.normalize("NFKC").toLowerCase().replace(/’/g, "'");

/** @param {{name: string}[]} ours @param {{name: string}[]} theirs */
export const sameSeats = (ours, theirs) =>
  ours.every((player, seat) => nameKey(player) === nameKey(theirs[seat]));

/**
 * Players as a request names them: by id, or by name if the server has given them none.
 * @param {Player[]} players @param {string[]} blank the name that each seat has when it has none
 */
export const whoFor = (players, blank = [], byName = false) =>
  players.map(({ id, name }, seat) =>
    byName || id.startsWith("new:") ? (name === blank[seat] ? "" : name) : { id },
  );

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
 * It is `sure` unless that gives a call to a newcomer, or splits what is known only by side.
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

  /** @template T @param {T[] | undefined} values one for each side */
  const bySide = (values) => {
    if (!values || values.every((each) => each === values[0])) return values;
    const sides = values.length;
    const was = (/** @type {number} */ seat) => to.indexOf(seat) % sides;
    if (to.every((_, seat) => was(seat) === was(seat % sides))) {
      return values.map((_, side) => values[was(side)]);
    }
    // The sides were split up, so a person is asked. The maker's side keeps its share.
    sure = false;
    const shift = ((hand.maker ?? 0) % sides) - (to[hand.maker ?? 0] % sides) + sides;
    return values.map((_, side) => values[(side + shift) % sides]);
  };
  moved.auction = undefined;
  moved.tricks_by_seat = bySide(hand.tricks_by_seat);
  moved.tricks_by_side = bySide(hand.tricks_by_side);
  moved.points = bySide(hand.points);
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

/** @param {Hand} hand */
const hasOutcome = (hand) =>
  hand.tricks != null ||
  Boolean(hand.result || hand.conceded || hand.tricks_by_side || hand.tricks_by_seat);

/** Whether two hands say the same. Points count only where they are all that a hand says. @param {Hand} a @param {Hand} b */
export const sameHand = (a, b) =>
  compared(a, b).every(([ours, theirs]) => ours === theirs) &&
  (hasOutcome(a) || !a.points || String(a.points) === String(b.points));

/** Whether neither hand contradicts the other. @param {Hand} a @param {Hand} b */
export const agree = (a, b) =>
  compared(a, b).every(([ours, theirs]) => !ours || !theirs || ours === theirs);
