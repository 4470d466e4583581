// What a waiting deed needs next, worked out from the game as the server last gave it.

/** @import { Deed, Hand, Kept, Refusal } from "../types" */
/**
 * A request to make, or a question for a person. With neither, nothing is left to do.
 * @typedef {{request?: [method: string, path: string, body?: object], question?: Refusal}} Step
 */

import { handOf, indexOf, placeOf } from "./lines.js";
import { reseated, sameHand } from "./seats.js";

/** @param {string} code @param {string} [field] @returns {Step} */
const ask = (code, field) => ({ question: { status: 409, code, field } });

/** @param {Kept} kept @param {Deed} deed @returns {Step} */
export function stepFor(kept, deed) {
  if (deed.moved) return ask("moved");
  if (deed.verb === "record") return recordStep(kept, deed);
  if (deed.verb === "remove") return removeStep(kept, deed);
  if (deed.verb === "dealer") return dealerStep(kept, deed);
  return { request: ["POST", `${deed.verb}/`] };
}

/** The deed with the dealer that its phone showed, if it named none. @param {Deed} deed @returns {Deed} */
export function namingDealer(deed) {
  const { hand, dealer } = deed;
  if (dealer == null || hand?.dealer != null) return deed;
  return { ...deed, hand: { ...hand, dealer, dealer_override: true } };
}

/** @param {Kept} kept @param {Deed} deed @returns {Step} */
function recordStep(kept, deed) {
  const { hands } = kept.game;
  const [held, place] = [hands[indexOf(hands, deed)], placeOf(kept, hands, deed)];
  if (held?.id === deed.key) return {};
  // A correction that names no dealer would keep the one chosen for the old hand.
  const { hand, sure } = handOf(kept, held?.dealer_override ? namingDealer(deed) : deed);
  if (!sure) return ask("players_changed");
  if (place < 0 || (held && !wasShown(kept, deed, held) && !sameHand(hand, held))) {
    return ask("conflict", "number");
  }
  // A corrected hand keeps its id, by which other phones know what their own hands follow.
  if (held) return { request: ["PUT", `hands/${held.id}/`, { ...hand, id: null, number: null }] };
  return { request: ["POST", "hands/", { ...hand, id: deed.key, number: place + 1 }] };
}

/** @param {Kept} kept @param {Deed} deed @returns {Step} */
function removeStep(kept, deed) {
  const held = kept.game.hands[indexOf(kept.game.hands, deed)];
  if (!held) return {};
  if (!wasShown(kept, deed, held)) return ask("hand_changed");
  return { request: ["DELETE", `hands/${held.id}/`] };
}

/** A choice of dealer lapses once its hand is recorded. @param {Kept} kept @param {Deed} deed @returns {Step} */
function dealerStep(kept, deed) {
  const { hands, status } = kept.game;
  if (status !== "playing" || placeOf(kept, hands, deed) !== hands.length) return {};
  return { request: ["POST", "dealer/", { seat: handOf(kept, deed).hand.dealer }] };
}

/** Whether the phone showed this saved hand as it is now. @param {Kept} kept @param {Deed} deed @param {Hand} held */
const wasShown = ({ game }, { undoes = [] }, held) =>
  undoes.some(({ hand, players }) => sameHand(reseated(hand, players, game.players).hand, held));
