// Reads the tables of scoring/entry.py: which contracts a draft can end in, and what a hand scores.

/** @import { Contract, Draft, Entry, Hand, Role, Score, Table } from "../types" */

/** @type {Role[]} */
const ROLES = ["maker", "partner", "lone_defender"];

/** @param {Entry} entry @param {number} seat */
export const sideOf = (entry, seat) => seat % entry.sides;

/** @param {Entry} entry */
export const everySide = (entry) => [...Array(entry.sides).keys()];

/** @param {Entry} entry @param {string} step */
export const hasStep = (entry, step) => entry.steps.includes(step);

/** @param {Draft} hand @param {Role} role */
const names = (hand, role) => typeof hand[role] === "number";

/** The first role of a hand that falls to this side. @param {Entry} entry @param {Draft} hand @param {number} side */
export const roleOf = (entry, hand, side) =>
  ROLES.find((role) => names(hand, role) && sideOf(entry, Number(hand[role])) === side) || "others";

/** @param {Contract} contract @param {Draft} hand */
const sameBid = (contract, { bid, call }) =>
  call
    ? contract.hand.call?.toLowerCase() === call.toLowerCase()
    : !contract.hand.call && contract.hand.bid === bid;

/** @param {Entry} entry @param {Draft} hand */
export function contractOf(entry, hand) {
  const fitting = entry.contracts.filter(
    (contract) =>
      sameBid(contract, hand) &&
      !contract.hand.conceded === !hand.conceded &&
      ROLES.every((role) => contract.roles.includes(role) === names(hand, role)),
  );
  // Where `alone` changes nothing, there is one contract for both.
  return fitting.find((contract) => !contract.hand.alone === !hand.alone) || fitting[0];
}

/** Each side's tricks, if the hand counts them. @param {Draft} hand */
export const countsOf = (hand) => hand.tricks_by_side || hand.tricks_by_seat;

/** The makers' tricks, if the hand gives them. @param {Entry} entry @param {Draft} hand */
export const tricksOf = (entry, hand) =>
  countsOf(hand)?.[sideOf(entry, Number(hand.maker))] ?? hand.tricks;

/**
 * A hand's result and points. It has no points if they turn on tricks that the hand leaves out.
 * @param {Entry} entry @param {Draft} hand @returns {{result?: string | null, points?: number[]}}
 */
export function scoreOf(entry, hand) {
  const contract = contractOf(entry, hand);
  if (!contract) return {};
  const kind = hand.kind || "played";
  if (kind === "penalty") {
    const offenders = sideOf(entry, Number(hand.offender));
    return byRole(entry, hand, contract.reneges[roleOf(entry, hand, offenders)], offenders);
  }
  if (kind !== "played") return {};
  const counts = countsOf(hand);
  const given = names(hand, "maker") ? tricksOf(entry, hand) : counts && 0;
  const tricks = given ?? contract.results.lastIndexOf(hand.result || "");
  if (tricks < 0) return byRole(entry, hand, contract.without_tricks);
  const points = everySide(entry).map((side) => {
    if (counts?.[side] === null) return contract.dropped;
    const cell = contract.points[roleOf(entry, hand, side)]?.[tricks];
    return Array.isArray(cell) ? cell[counts?.[side] ?? NaN] : cell;
  });
  const result = contract.results[tricks];
  return points.every((each) => typeof each === "number") ? { result, points } : { result };
}

/** @param {Entry} entry @param {Draft} hand @param {Score} [score] @param {number} [offenders] */
function byRole(entry, hand, score, offenders) {
  if (!score) return {};
  const points = everySide(entry).map((side) => {
    const role = roleOf(entry, hand, side);
    return score.points[role === "others" && side === offenders ? "offender" : role];
  });
  return { result: score.result, points };
}

/** @param {Entry} entry @param {Draft} hand @returns {number[]} */
export const pointsFor = (entry, hand) =>
  scoreOf(entry, hand).points || hand.points || Array(entry.sides).fill(0);

/**
 * The contracts that a draft can still end in. A step that is yet to come is open. A detail is
 * taken as absent until it is chosen.
 * @param {Table} table @param {Draft} draft
 */
export function contractsLeft({ entry, dealer }, draft) {
  const { maker, partner, lone_defender, tricks } = draft;
  const known = dealer !== null && typeof maker === "number";
  const turn = known ? (maker - dealer + entry.seats) % entry.seats : null;
  if (lone_defender !== undefined) {
    if (roleOf(entry, draft, sideOf(entry, lone_defender)) !== "lone_defender") return [];
  }
  return entry.contracts.filter(
    (contract) =>
      ROLES.every(
        (role) =>
          contract.roles.includes(role) === names(draft, role) ||
          (role === "partner" && partner === undefined),
      ) &&
      ((draft.bid === undefined && !draft.call) || sameBid(contract, draft)) &&
      (!draft.alone || contract.hand.alone) &&
      !contract.hand.conceded === !draft.conceded &&
      (tricks === undefined || contract.results[tricks]) &&
      (draft.kind !== "penalty" || Object.keys(contract.reneges).length) &&
      entry.bidding[contract.bidding].some(
        ({ round, upcard, stuck, turns, trumps }) =>
          round === draft.round &&
          upcard === draft.upcard &&
          stuck === draft.stuck &&
          turns.includes(turn) &&
          (!draft.trump || trumps.includes(draft.trump)),
      ),
  );
}

/** Every trump that some hand at this table may have. @param {Entry} entry */
export const trumpsOf = (entry) => [
  ...new Set(entry.bidding.flat().flatMap((each) => each.trumps)),
];

/** The numbers from 0 to `most`. @param {number} most */
export const upTo = (most) => [...Array(most + 1).keys()];
