// On pages other than the table: sends what was left waiting, and says what still is.

/** @import { LocalGame } from "../types" */

import { button, byId, make, onAction, paint } from "../dom.js";
import { discard, retry } from "../queue/updates.js";
import { addressOf, isUnsent } from "../queue/new-game.js";
import { withSeats } from "../queue/seat-changes.js";
import { playersAt } from "../queue/seats.js";
import { everyGame, onChange, update } from "../queue/store.js";
import { tableState } from "../table/state.js";
import { dateInWords, figure, listOf, namesOf, reasonFor, say } from "../words.js";

const MOST_LISTED = 6;
let anyWaited = false;

/** @param {LocalGame} local */
function sidesOf(local) {
  const { game } = withSeats(local);
  const length = game.start.length;
  return Array.from({ length }, (_, side) => listOf(namesOf(playersAt(game), length, side)));
}

/** @param {LocalGame} local */
function notice(local) {
  const { id, waiting } = local;
  const { refusal, key } = waiting[0];
  const title = refusal ? say("not_saved") : say("waiting", { count: waiting.length });
  return make(
    `div.notice.${refusal ? "error" : "warning"}`,
    {},
    make("p", {}, make("b", {}, title), " · ", sidesOf(local).join(" – ")),
    make("p", {}, refusal ? reasonFor(refusal) : say("will_send")),
    refusal &&
      make(
        "ul",
        {},
        waiting.map((change) => make("li", {}, change.words)),
      ),
    make(
      "p.row",
      {},
      make("a.button", { href: addressOf(local) }, say("open_game")),
      refusal && button("", { id }, say("try_again")),
      // A whole game is discarded at its table, which shows what would go.
      refusal &&
        !isUnsent(local) &&
        button(
          ".danger",
          { id, key },
          say("discard"),
          make("span.visually-hidden", {}, waiting[0].words),
        ),
    ),
  );
}

function showWaiting() {
  // The page may have turned into the table.
  if (!byId("waiting")) return;
  const games = everyGame().filter((local) => local.waiting.length);
  anyWaited = anyWaited || games.length > 0;
  const arrived = anyWaited && !games.length && make("p.notice.success", {}, say("arrived"));
  paint(byId("waiting"), arrived, games.map(notice));
}

/** As `parts/card.html` draws it. @param {LocalGame} local */
function card(local) {
  const { id, game, title, setup } = local;
  const { scores, results } = setup ? tableState(local, setup.entry) : local.game;
  const day = dateInWords(new Date(game.played_at.slice(0, 10)), {
    year: "numeric",
    month: "short",
    day: "numeric",
    timeZone: "UTC",
  });
  const lines = sidesOf(local).map((names, side) => {
    const won = results?.[side] === "win";
    const star = won && make("span", { role: "img", "aria-label": say("winner") }, " ★");
    return make(
      `span.line.side-${side}${won ? ".won" : ""}`,
      {},
      make("span", {}, names, star),
      make("b", {}, scores ? figure(scores[side]) : "–"),
    );
  });
  const about = make(
    "span",
    {},
    title && `${title} · `,
    make("time", { datetime: game.played_at }, day),
  );
  const link = { href: addressOf(local), "data-game": id, "data-began": game.played_at };
  return make("a.card.game-card", link, make("span.about.small.muted", {}, about), lines);
}

/** A league's key is shared, so only the phone knows which of its games were scored here. */
export function listGames() {
  const section = document.getElementById("phone-games");
  const list = section?.querySelector(".games");
  if (!section || !list) return;
  const all = "allOfLeagues" in section.dataset;
  const games = everyGame().filter((local) => local.scoredHere && (!all || local.game.league));
  games.sort((a, b) => Date.parse(b.game.played_at) - Date.parse(a.game.played_at));
  for (const local of all ? games : games.slice(0, MOST_LISTED)) {
    if (!list.querySelector(`[data-game="${local.id}"]`)) list.append(card(local));
    section.hidden = false;
  }
  const began = (/** @type {Element} */ each) =>
    Date.parse(each.getAttribute("data-began") || "");
  list.append(...[...list.children].sort((a, b) => began(b) - began(a)));
}

export function showWaitingGames() {
  onAction(byId("waiting"), async ({ id, key }) => {
    await update(id, (local) => (key ? discard(local, key) : retry(local)));
    if (!key) return;
    anyWaited = false;
    showWaiting();
  });
  onChange(showWaiting);
  // The server names a game that this phone has just deleted.
  const deleted = location.hash.split("#deleted=")[1];
  if (deleted) update(deleted, (local) => (local?.waiting.length ? local : undefined));
}
