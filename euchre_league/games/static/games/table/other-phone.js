// Says when another phone has just recorded a hand, so that nobody here records it again.

/** @import { Table } from "../types" */

import { say } from "../words.js";

const SHOWN_FOR = 30000;
let [known, number, heardAt] = [Infinity, 0, 0];

export const forgetHands = () => void ([known, number] = [Infinity, 0]);

/** A hand of this phone's own is first seen waiting. @param {Table} table */
export function noteNewHand({ lines }) {
  const arrived = lines.length > known && !lines[lines.length - 1].waiting;
  if (lines.length !== known) [number, heardAt] = [arrived ? lines.length : 0, Date.now()];
  known = lines.length;
}

/** @param {Table} table */
export function otherPhoneNotice({ lines }) {
  const fresh = number > 0 && number === lines.length && Date.now() - heardAt < SHOWN_FOR;
  return fresh && say("from_elsewhere", { number });
}
