// What waits, and what the server refused. A person decides; nothing is dropped unasked.

/** @import { Change, LocalGame, Refusal, Table } from "../types" */
/** @import { Child } from "../dom.js" */

import { button, byId, make, paint } from "../dom.js";
import { amend, discard, relocate, retry } from "../queue/updates.js";
import { handOf, indexOf, placeOf } from "../queue/lines.js";
import { sendNow } from "../queue/retry.js";
import { playersAt, samePeople } from "../queue/seats.js";
import { current, isDurable, unstored, update } from "../queue/store.js";
import { addressOf } from "../queue/new-game.js";
import { inSeatsOf } from "../queue/seat-changes.js";
import { listOf, reasonFor, say } from "../words.js";
import { behindOf } from "./evening.js";
import { decidedGame, refusedGame } from "./refused-game.js";
import { scoreOf } from "./entry.js";
import { stopping } from "./actions.js";
import { describe, describeInFull } from "./describe.js";

// Any other 409 says what the change would take with it, and can be confirmed.
const FINAL_CONFLICTS = ["conflict", "game_over", "level"];

/** @param {Table} table @param {LocalGame} local @param {string} unreached why the game can't be read, if known */
export function drawQueue(table, local, unreached) {
  const { waiting } = local;
  const [[first], earlier] = [waiting, behindOf(local)];
  // Hands from a replaced game are decided on together.
  const behind = waiting.slice(1).filter((change) => !(first.moved && change.moved));
  const list = (/** @type {Change[]} */ changes) =>
    make(
      "ul.list.card",
      {},
      changes.map((change) => make("li", {}, change.words)),
    );
  const [title, ...body] = first?.refusal
    ? [
        ...refused(
          first.verb === "start" ? table : asSaved(table, local),
          local,
          first,
          first.refusal,
        ),
        behind.length > 0 && [make("h3", {}, say("behind_it")), list(behind)],
      ]
    : first
      ? [
          say("waiting", { count: waiting.length }),
          !unstored(local.id) && make("p", {}, say("will_send")),
          list(waiting),
          button("", {}, say("try_again")),
        ]
      : [
          say(earlier.length ? "earlier_games" : "all_saved"),
          unreached && make("p.notice.warning", {}, unreached),
        ];
  paint(byId("queue-title"), title);
  const unkept = !isDurable() && make("p.notice.error", {}, say("no_storage"));
  paint(byId("queue"), unkept, ...body, earlier.map(earlierGame));
}

/** A question is about the seats that the server has. @param {Table} table @param {LocalGame} local @returns {Table} */
const asSaved = (table, { game }) => ({ ...table, game, players: playersAt(game) });

/** @param {LocalGame} local */
function earlierGame(local) {
  const { waiting, game } = local;
  const state = waiting[0].refusal ? "not_saved" : "waiting_short";
  const names = listOf(game.players.map((player) => player.name));
  const about = ` · ${say("earlier_game")} · ${names}`;
  return make(
    "a.card",
    { href: addressOf(local) },
    make("b", {}, say(state, { count: waiting.length })),
    about,
  );
}

/** @param {Table} table @param {LocalGame} local @param {Change} change @param {Refusal} refusal */
function refused(table, local, change, refusal) {
  const { key } = change;
  const { code } = refusal;
  if (change.verb === "start") return refusedGame(table, change, refusal);
  const { hands, status, time_called } = table.game;
  const place = placeOf(local, hands, change);
  const outOfStep = code === "conflict" && refusal.field === "number";
  const index = place < 0 ? Number(change.hand?.number) - 1 : place;
  if (outOfStep && hands[index]) return disagreement(table, local, change, index);
  if (code === "moved") return offer(local, change);

  const held = code === "hand_changed" && hands[indexOf(hands, change)];
  const confirmable = refusal.status === 409 && !FINAL_CONFLICTS.includes(code);
  const stopped =
    code === "game_over" && change.verb === "record" && (time_called || status === "abandoned");
  const { hand } = handOf(local, change);
  const becomes = code === "players_changed" && describe(table, hand);
  const yes = held
    ? { replace: held.id }
    : becomes
      ? { reseat: true }
      : code === "seats_changed"
        ? { overrule: true }
        : { confirm: true };
  const choices = [
    outOfStep &&
      button(".primary", { key, append: true }, say("record_as", { number: hands.length + 1 })),
    confirmable && button(".primary", { key, ...yes }, say("anyway")),
    stopped && button(".primary", { key, resume: true }, say("resume")),
    !confirmable && button("", { key }, say("try_again")),
    button(".danger", { key, discard: true }, say("discard")),
  ];
  const now = held ? describeInFull(table, held, held.points) : becomes;
  return [
    say(confirmable ? "sure" : "refused"),
    make(
      confirmable ? "p.notice.warning" : "p.notice.error",
      {},
      reasonFor(refusal),
      now && ` ${say(held ? "now_reads" : "would_read", { what: now })}`,
    ),
    card([change], choices),
  ];
}

/** @param {Change[]} changes @param {Child[]} choices */
const card = (changes, choices) =>
  make(
    "div.card",
    {},
    changes.map((change) => make("p", {}, make("b", {}, change.words))),
    make("p.muted", {}, say("still_kept", { count: changes.length })),
    make("div.row", {}, choices),
  );

/** Two hands for one place. @param {Table} table @param {LocalGame} local @param {Change} change @param {number} index */
function disagreement(table, local, change, index) {
  const { key } = change;
  const theirs = table.game.hands[index];
  const { hand } = handOf(local, change);
  const points = scoreOf(table.entry, hand).points || hand.points || change.points || [];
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
    version("this_phone", describeInFull(table, hand, points), { key, replace: theirs.id }),
    version("other_phone", describeInFull(table, theirs, theirs.points), keepTheirs),
    table.game.status === "playing" && button(".wide", { key, append: true }, say("keep_both")),
  ];
}

/** Hands from the game that this one replaced belong here only if the same people sit. @param {LocalGame} local @param {Change} change */
function offer({ game, waiting }, change) {
  const { key } = change;
  const same = waiting.every((each) => samePeople(each.players || game.players, game.players));
  return [
    say("started_again"),
    make("p.notice.warning", {}, say(same ? "why_moved" : "other_players")),
    card(
      waiting.filter((each) => each.moved),
      [
        same && button(".primary", { key, takeOver: true }, say("record_here")),
        button(".danger", { key, leave: true }, say("discard_all")),
      ],
    ),
  ];
}

/** @param {string} id @param {any} choice the `data-do` of one of the buttons above */
export async function decide(id, choice) {
  if (choice.discardGame && !confirm(say("sure"))) return;
  const resuming = stopping("resume");
  // A choice is about the game that was on screen.
  const shown = current(id);
  const { hands } = shown.game;
  await update(id, (local) => {
    const change = local?.waiting[0];
    if (!change || change.key !== choice.key) return local; // Another tab has decided.
    const queue = (/** @type {Change[]} */ waiting) => retry({ ...local, waiting });
    if (change.verb === "start") return decidedGame(local, choice);
    if (choice.overrule) return retry(amend(local, change.key, { players: shown.game.players }));
    if (choice.discard) return discard(local, change.key, choice.theirs);
    if (choice.resume) return queue([resuming, ...local.waiting]);
    if (choice.leave) return queue(local.waiting.filter((each) => !each.moved));
    if (choice.takeOver) return queue(local.waiting.map((each) => ({ ...each, moved: false })));
    if (choice.reseat) return queue(local.waiting.map((each) => inSeatsOf(shown, each)));
    if (choice.append) return relocate(local, change, hands[hands.length - 1]?.id || "", []);
    if (choice.confirm) return retry(amend(local, change.key, { confirmed: change.refusal?.etag }));
    if (!choice.replace) return retry(local);
    const at = hands.findIndex((hand) => hand.id === choice.replace);
    const undoes = [
      { id: choice.replace, hand: hands[at], players: playersAt(shown.game, at + 1) },
    ];
    return relocate(local, change, hands[at - 1]?.id || "", undoes);
  });
  sendNow();
}
