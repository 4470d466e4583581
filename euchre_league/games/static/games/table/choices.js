// Reads the server's menu: what may be tapped next, and what a hand scores.

/** @import { Draft, Hand, Menu, Row, Table } from "../types" */

/** @param {Hand} a @param {Hand} b */
const sameContract = (a, b) => a.maker === b.maker && !a.alone === !b.alone && a.bid === b.bid;

/** The menu's row for a whole hand, if it has one. @param {Menu} menu @param {Hand} hand */
export function rowFor(menu, hand) {
  if (hand.kind === "penalty") {
    return menu.penalties.find((row) => sameContract(row, hand) && row.offender === hand.offender);
  }
  const outcome = /** @type {const} */ (["tricks", "result", "tricks_by_seat"]);
  const said = outcome.filter((name) => hand[name] !== undefined);
  // With three players nobody is a loner, whatever the hand says.
  const contract = menu.sides === menu.seats ? { ...hand, alone: false } : hand;
  if (!said.length) return undefined;
  return menu.played.find(
    (row) =>
      sameContract(row, contract) &&
      row.lone_defender === hand.lone_defender &&
      said.every((name) => String(row[name]) === String(hand[name])),
  );
}

/** @param {Menu} menu @param {Hand} hand */
export const pointsFor = (menu, hand) => rowFor(menu, hand)?.points || Array(menu.sides).fill(0);

/**
 * The rows that a draft can still end in. What it leaves unsaid is open, except that a call is
 * unstuck, in no named round and with no lone defender until it says otherwise.
 * @param {Table} table @param {Draft} draft
 */
export function rowsLeft({ menu, dealer }, draft) {
  const calls = menu.calls[dealer ?? menu.seats].filter(
    (call) =>
      call.maker === draft.maker && call.round === draft.round && call.stuck === draft.stuck,
  );
  const played = draft.kind !== "penalty";
  return (played ? menu.played : menu.penalties).filter(
    (row) =>
      calls.some((call) => call.maker === row.maker && call.alone === row.alone) &&
      (draft.bid === undefined || row.bid === draft.bid) &&
      (draft.tricks === undefined || row.tricks === draft.tricks) &&
      row.lone_defender === draft.lone_defender &&
      (!draft.alone || row.alone),
  );
}

/** @param {Menu} menu */
export const hasBids = (menu) => menu.played[0].bid !== undefined;

/**
 * The different values of a field, in order.
 * @param {Row[]} rows @param {"bid" | "tricks" | "lone_defender"} name
 */
export function valuesOf(rows, name) {
  const values = rows.map((row) => row[name]).filter((value) => value !== undefined);
  return [...new Set(values)].sort((a, b) => a - b);
}
