// What waits, and what the server refused. A person decides; nothing is dropped unasked.

/** @import { Deed, Kept, Refusal, Table } from "../types" */
/** @import { Child } from "../dom.js" */

import { button, byId, make, paint } from "../dom.js";
import { amend, discard, relocate, retry } from "../queue/changes.js";
import { handOf, indexOf, placeOf } from "../queue/lines.js";
import { sendNow } from "../queue/retrying.js";
import { samePeople } from "../queue/seats.js";
import { current, isDurable, unkept, update } from "../queue/store.js";
import { reasonFor, say } from "../words.js";
import { rowFor } from "./choices.js";
import { stopping } from "./deeds.js";
import { tell, tellInFull } from "./telling.js";

// Any other 409 says what the change would take with it, and can be confirmed.
const FINAL_CONFLICTS = ["conflict", "game_over", "level"];

/** @param {Table} table @param {Kept} kept @param {string} unreached why the game can't be read, if known */
export function drawQueue(table, kept, unreached) {
  const { waiting } = kept;
  const [first, ...behind] = waiting;
  const list = (/** @type {Deed[]} */ deeds) =>
    make(
      "ul.list.card",
      {},
      deeds.map((deed) => make("li", {}, deed.words)),
    );
  const [title, ...body] = first?.refusal
    ? [
        ...refused(table, kept, first, first.refusal),
        behind.length > 0 && [make("h3", {}, say("behind_it")), list(behind)],
      ]
    : first
      ? [
          say("waiting", { count: waiting.length }),
          !unkept(kept.id) && make("p", {}, say("will_send")),
          list(waiting),
          button("", {}, say("try_again")),
        ]
      : [say("all_saved"), unreached && make("p.notice.warning", {}, unreached)];
  paint(byId("queue-title"), title);
  paint(byId("queue"), !isDurable() && make("p.notice.error", {}, say("no_storage")), ...body);
}

/** @param {Table} table @param {Kept} kept @param {Deed} deed @param {Refusal} refusal */
function refused(table, kept, deed, refusal) {
  const { key } = deed;
  const { code } = refusal;
  const { hands, status, time_called } = table.game;
  const place = placeOf(kept, hands, deed);
  const outOfStep = code === "conflict" && refusal.field === "number";
  const index = place < 0 ? Number(deed.hand?.number) - 1 : place;
  if (outOfStep && hands[index]) return disagreement(table, kept, deed, index);
  if (code === "moved") return offer(kept, deed);

  const held = code === "hand_changed" && hands[indexOf(hands, deed)];
  const confirmable = refusal.status === 409 && !FINAL_CONFLICTS.includes(code);
  const stopped =
    code === "game_over" && deed.verb === "record" && (time_called || status === "abandoned");
  const { hand } = handOf(kept, deed);
  const becomes = code === "players_changed" && tell(table, hand);
  const yes = held ? { replace: held.id } : becomes ? { reseat: true } : { confirm: true };
  const choices = [
    outOfStep && button(".primary", { key, append: true }, say("record_as", { number: hands.length + 1 })),
    confirmable && button(".primary", { key, ...yes }, say("anyway")),
    stopped && button(".primary", { key, resume: true }, say("resume")),
    !confirmable && button("", { key }, say("try_again")),
    button(".danger", { key, discard: true }, say("discard")),
  ];
  const now = held ? tellInFull(table, held, held.points) : becomes;
  return [
    say(confirmable ? "sure" : "refused"),
    make(
      confirmable ? "p.notice.warning" : "p.notice.error",
      {},
      reasonFor(refusal),
      now && ` ${say(held ? "now_reads" : "would_read", { what: now })}`,
    ),
    card(deed, choices),
  ];
}

/** @param {Deed} deed @param {Child[]} choices */
const card = (deed, choices) =>
  make(
    "div.card",
    {},
    make("p", {}, make("b", {}, deed.words)),
    make("p.muted", {}, say("still_kept")),
    make("div.row", {}, choices),
  );

/** Two hands for one place. @param {Table} table @param {Kept} kept @param {Deed} deed @param {number} index */
function disagreement(table, kept, deed, index) {
  const { key } = deed;
  const theirs = table.game.hands[index];
  const { hand } = handOf(kept, deed);
  const points = rowFor(table.menu, hand)?.points || hand.points || deed.points || [];
  /** @param {string} whose @param {string} words @param {object} action */
  const version = (whose, words, action) =>
    make(
      "div.card",
      {},
      make("h3", {}, say(whose)),
      make("p", {}, words),
      button(".primary.wide", action, say(`keep_${whose}`)),
    );
  const keepTheirs = { key, discard: true, theirs: theirs.id };
  return [
    say("disagree", { number: index + 1 }),
    version("this_phone", tellInFull(table, hand, points), { key, replace: theirs.id }),
    version("other_phone", tellInFull(table, theirs, theirs.points), keepTheirs),
    table.game.status === "playing" && button(".wide", { key, append: true }, say("keep_both")),
  ];
}

/** Hands from the game that this one replaced belong here only if the same people sit. @param {Kept} kept @param {Deed} deed */
function offer({ game, waiting }, deed) {
  const { key } = deed;
  const same = waiting.every((each) => samePeople(each.players || game.players, game.players));
  return [
    say("started_again"),
    make("p.notice.warning", {}, say(same ? "why_moved" : "other_players")),
    card(deed, [
      same && button(".primary", { key, takeOver: true }, say("record_here")),
      button(".danger", { key, leave: true }, say("discard_all")),
    ]),
  ];
}

/** @param {string} id @param {any} choice the `data-do` of one of the buttons above */
export async function decide(id, choice) {
  const resuming = stopping("resume");
  // A choice is about the game that was on screen.
  const shown = current(id);
  const { hands, players } = shown.game;
  await update(id, (kept) => {
    const deed = kept.waiting[0];
    if (!deed || deed.key !== choice.key) return kept; // Another tab has decided.
    const queue = (/** @type {Deed[]} */ waiting) => retry({ ...kept, waiting });
    if (choice.discard) return discard(kept, deed.key, choice.theirs);
    if (choice.resume) return queue([resuming, ...kept.waiting]);
    if (choice.leave) return queue(kept.waiting.filter((each) => !each.moved));
    if (choice.takeOver) return queue(kept.waiting.map((each) => ({ ...each, moved: false })));
    if (choice.reseat) return queue(kept.waiting.map((each) => inSeatsOf(shown, each)));
    if (choice.append) return relocate(kept, deed, hands[hands.length - 1]?.id || "", []);
    if (choice.confirm) return retry(amend(kept, deed.key, { confirmed: deed.refusal?.etag }));
    if (!choice.replace) return retry(kept);
    const at = hands.findIndex((hand) => hand.id === choice.replace);
    const undoes = [{ id: choice.replace, hand: hands[at], players }];
    return relocate(kept, deed, hands[at - 1]?.id || "", undoes);
  });
  sendNow();
}

/** @param {Kept} kept @param {Deed} deed @returns {Deed} */
function inSeatsOf(kept, deed) {
  const { dealer } = handOf(kept, { ...deed, hand: { dealer: deed.dealer } }).hand;
  return { ...deed, hand: handOf(kept, deed).hand, dealer, players: kept.game.players };
}
