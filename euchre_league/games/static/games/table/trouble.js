// What waits, and what the server refused. A person decides; nothing is dropped unasked.

/** @import { Deed, Kept, Refusal, Table } from "../types" */

import { button, byId, make, paint } from "../dom.js";
import { amend, discard, renumber, retry } from "../queue/changes.js";
import { sendNow } from "../queue/retrying.js";
import { isDurable, update } from "../queue/store.js";
import { say } from "../words.js";
import { stopping } from "./deeds.js";
import { tellInFull } from "./telling.js";

// Any other 409 says what the change would take with it, and can be confirmed.
const FINAL_CONFLICTS = ["conflict", "game_over", "level"];

/** @param {Table} table @param {Kept} kept @param {string} unreached why the game can't be read, if known */
export function drawQueue(table, { waiting }, unreached) {
  const [first, ...behind] = waiting;
  const list = (/** @type {Deed[]} */ deeds) =>
    make(
      "ul.list.card",
      {},
      deeds.map((deed) => make("li", {}, deed.words)),
    );
  const [title, ...body] = first?.refusal
    ? [
        ...refused(table, first, first.refusal),
        behind.length > 0 && [make("h3", {}, say("behind_it")), list(behind)],
      ]
    : first
      ? [
          say("waiting", { count: waiting.length }),
          make("p", {}, say("will_send")),
          list(waiting),
          button("", {}, say("try_again")),
        ]
      : [say("all_saved"), unreached && make("p.notice.warning", {}, unreached)];
  paint(byId("queue-title"), title);
  paint(byId("queue"), !isDurable() && make("p.notice.error", {}, say("no_storage")), ...body);
}

/** @param {Table} table @param {Deed} deed @param {Refusal} refusal */
function refused(table, deed, refusal) {
  const { key } = deed;
  const { hands, status, time_called } = table.game;
  const number = Number(deed.hand?.number);
  const outOfStep = refusal.code === "conflict" && refusal.field === "number";
  const by = hands.length + 1 - number;
  const theirs = outOfStep && hands[number - 1];
  if (theirs) {
    const version = (
      /** @type {string} */ whose,
      /** @type {string} */ words,
      /** @type {object} */ action,
    ) =>
      make(
        "div.card",
        {},
        make("h3", {}, say(whose)),
        make("p", {}, words),
        button(".primary.wide", action, say(`keep_${whose}`)),
      );
    return [
      say("disagree", { number }),
      version("this_phone", tellInFull(table, deed.hand || {}, deed.points || []), {
        key,
        replace: theirs.id,
      }),
      version("other_phone", tellInFull(table, theirs, theirs.points), { key, discard: true }),
      by === 1 && status === "playing" && button(".wide", { key, by }, say("keep_both")),
    ];
  }
  const confirmable = refusal.status === 409 && !FINAL_CONFLICTS.includes(refusal.code);
  const stopped =
    refusal.code === "game_over" &&
    deed.verb === "record" &&
    (time_called || status === "abandoned");
  const choices = [
    outOfStep && button(".primary", { key, by }, say("record_as", { number: number + by })),
    confirmable && button(".primary", { key, confirm: true }, say("anyway")),
    stopped && button(".primary", { key, resume: true }, say("resume")),
    !confirmable && button("", { key }, say("try_again")),
    button(".danger", { key, discard: true }, say("discard")),
  ];
  return [
    say(confirmable ? "sure" : "refused"),
    make(confirmable ? "p.notice.warning" : "p.notice.error", {}, refusal.detail),
    make(
      "div.card",
      {},
      make("p", {}, make("b", {}, deed.words)),
      make("p.muted", {}, say("still_kept")),
      make("div.row", {}, choices),
    ),
  ];
}

/** @param {string} id @param {any} choice */
export async function decide(id, choice) {
  const resuming = stopping("resume");
  await update(id, (kept) => {
    const deed = kept.waiting[0];
    if (!deed || deed.key !== choice.key) return kept; // Another tab has decided.
    if (choice.discard) return discard(kept, deed.key);
    if (choice.by) return renumber(kept, choice.by);
    if (choice.resume) return retry({ ...kept, waiting: [resuming, ...kept.waiting] });
    if (!choice.replace) return retry(amend(kept, deed.key, { confirmed: choice.confirm }));
    // The saved hand keeps its id, which makes the correction safe to send again.
    const hand = { ...deed.hand, id: undefined, number: undefined };
    return retry(amend(kept, deed.key, { verb: "correct", target: choice.replace, hand }));
  });
  sendNow();
}
