// The page at the table. docs/offline.md says how its parts fit together.

/** @import { Game, PastGame, Route, Setup } from "../types" */

import { byId, given, onAction } from "../dom.js";
import { keepKit } from "../app/kit.js";
import { guardLinks, routeOf } from "../app/routes.js";
import { addressOf, isUnsent } from "../queue/new-game.js";
import { seen } from "../queue/updates.js";
import { registerWorker } from "../queue/register-worker.js";
import { keepSending } from "../queue/retry.js";
import { current, onChange, refresh, unstored, update } from "../queue/store.js";
import { useWords } from "../words.js";
import { stayAwake } from "./wake-lock.js";
import { drawBoard, drawHands, drawStatus } from "./board.js";
import { stop } from "./actions.js";
import { rematch } from "./ending.js";
import { followIfDue, nextOf, waitingInEvening } from "./evening.js";
import { fitText } from "./fit-text.js";
import { drawFrame } from "./frame.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { editHand } from "./hand-panel.js";
import { drawHome, startAtOnce } from "./home.js";
import { drawKeepSafe, wireKeepSafe } from "./keep-safe.js";
import { preferences, wirePreferences } from "./preferences.js";
import { forgetHands, noteNewHand } from "./other-phone.js";
import { oddsOf } from "./odds.js";
import { openHere } from "./open.js";
import { act, clear, drawPad, midHand } from "./pad.js";
import { catchBack, isOpen, showPanel, wirePanels } from "./panels.js";
import { tableState } from "./state.js";
import { decide, drawQueue } from "./queue-panel.js";
import { checkSoon, reloadIfUpgraded } from "./release.js";
import { show, shown, shownGame } from "./shown.js";
import { link, watch } from "./poll.js";

// The table has the network to itself until then.
const KIT_AFTER = 5000;

const now = () => tableState(shownGame(), shownGame().setup.entry);
let refusedKey = "";

function draw() {
  const local = shownGame();
  if (shown.id && (!local || local.movedTo)) return show(local?.movedTo || "");
  document.body.classList.toggle("at-home", !local);
  if (!local) {
    stayAwake(false);
    return drawHome(link.reached);
  }
  showAddress(addressOf(local));
  const [table, { canScore }] = [now(), local.setup];
  const refused = local.waiting[0]?.refusal ? local.waiting[0].key : "";
  noteNewHand(table);
  drawFrame(table, local);
  drawQueue(table, local, link.refusal);
  if (refused !== refusedKey && (refused || isOpen("queue"))) showPanel(refused && "queue");
  refusedKey = refused;
  drawStatus(table, waitingInEvening(local), link, canScore, unstored(local.id));
  drawBoard(table, oddsOf(local, draw));
  drawHands(table, canScore);
  drawPad(table, local, preferences, canScore);
  if (midHand()) catchBack();
  drawKeepSafe(table, draw);
  fitText();
  stayAwake(table.playing);
  if (isOpen("") && !refused && !midHand()) followIfDue(local, table);
}

/** So that a reload opens what is on screen. @param {string} address */
function showAddress(address) {
  if (location.pathname + location.hash !== address) {
    history.replaceState(history.state, "", address);
  }
}

function changeGame() {
  if (!shown.id) showAddress("/");
  clear();
  forgetHands();
  useWords(shownGame()?.setup.words);
  draw();
  document.getElementById("ask")?.focus({ preventScroll: true });
}

/** @param {any} action @param {HTMLElement} pressed */
function tapped(action, pressed) {
  if (action.rematch) return void rematch(action.rematch, now(), shownGame());
  act(action, now(), shownGame(), preferences);
  draw();
  // The browser has put the focus on a field that needs mending.
  if (action.adjust && midHand()) return;
  if (!pressed.dataset.keep) byId("pad").scrollTop = 0;
  const again =
    pressed.dataset.keep && document.querySelector(`[data-keep="${pressed.dataset.keep}"]:enabled`);
  /** @type {HTMLElement} */ (again || byId("ask")).focus({ preventScroll: true });
}

function wireControls() {
  wirePreferences(draw);
  wirePanels(draw, () => {
    const begun = midHand();
    if (begun) act({ back: true }, now(), shownGame(), preferences);
    return begun;
  });
  wireKeepSafe();
  ignoreDoubleTaps();
  onAction(byId("play"), tapped);
  onAction(byId("home"), () => startAtOnce());
  onAction(byId("hand"), (choice) => {
    editHand(now(), choice);
    draw();
  });
  onAction(byId("panel-menu"), ({ verb }) => {
    stop(now(), verb);
    showPanel("");
  });
  onAction(byId("queue"), (choice) => {
    // A decision can renumber the hands, which taps already begun would not follow.
    if (choice.key) clear();
    decide(shown.id, choice);
  });
  guardLinks(open, ({ game = "" }) => {
    const unsent = current(game) && isUnsent(current(game));
    return !unsent && (link.reached || link.refusal) ? "ask" : "here";
  });
  addEventListener("gamechange", changeGame);
  addEventListener("resize", fitText);
  document.addEventListener("visibilitychange", () => {
    checkSoon();
    draw();
  });
}

/** @param {Route} route */
function open(route) {
  openHere(route);
  draw();
}

/** How this page was reached. iOS 15.0 doesn't say. */
function loadType() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return load?.type || "navigate";
}

/** Keep the game that came with the page, and show it. @param {{game: Game, etag: string, setup: Setup, earlier: PastGame[]}} page */
function showGiven({ game, etag, setup, earlier }) {
  const before = current(game.id);
  // A phone that reloads as it wakes has missed the rematch. One that opens an old game means that game.
  const missed = before && !nextOf(before) && loadType() !== "navigate";
  const { title } = setup;
  update(game.id, (local) => ({ ...seen(local, { game, etag }), title, setup, earlier }));
  show(game.id, missed);
}

/** @param {Route} [route] what to show, if the page has come with no game */
export async function startTable(route) {
  const page = given("table");
  useWords();
  await refresh();
  wireControls();
  // A reload shows the table. These two panels are drawn as they are opened, and would be empty.
  if (!isOpen("") && (loadType() === "reload" || isOpen("seats") || isOpen("hand"))) showPanel("");
  // The service worker may have answered another address with this table's page.
  const asked = route || routeOf(location.href);
  const isOwnPage = page.game && asked.game === page.game.id && asked.screen === "table";
  if (isOwnPage) showGiven(page);
  else open(asked);
  onChange(draw);
  if (!route) await keepSending();
  watch((cameBack) => {
    draw();
    const idle = () =>
      !midHand() && !isOpen("seats") && !(shown.id && waitingInEvening(shownGame()).length);
    reloadIfUpgraded(page.release, cameBack, idle);
  });
  if (route) return;
  registerWorker(isOwnPage);
  setTimeout(keepKit, page.game ? KIT_AFTER : 0, draw);
}
