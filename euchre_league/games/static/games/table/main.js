// The page at the table. docs/offline.md says how its parts fit together.

/** @import { Game, Menu } from "../types" */

import { byId, given, onAction } from "../dom.js";
import { seen } from "../queue/changes.js";
import { install } from "../queue/install.js";
import { keepSending } from "../queue/retrying.js";
import { current, isDurable, onChange, refresh, unkept, update, writing } from "../queue/store.js";
import { stayAwake } from "./awake.js";
import { drawBoard, drawHands, drawStatus } from "./board.js";
import { stop } from "./deeds.js";
import { fitText } from "./fitting.js";
import { guardAgainstRepeats } from "./guard.js";
import { habits, wireHabits } from "./habits.js";
import { listenForNews } from "./news.js";
import { oddsOf } from "./odds.js";
import { act, clear, drawPad, midHand } from "./pad.js";
import { isOpen, showPanel, wirePanels } from "./panels.js";
import { level } from "./replay.js";
import { standing } from "./standing.js";
import { decide, drawQueue } from "./trouble.js";
import { followUpgrades } from "./upgrading.js";
import { link, watch } from "./watching.js";

/** @type {{game: Game, etag: string, title: string, menu: Menu, release: string, canScore: boolean}} */
const { game, etag, title, menu, release, canScore } = given("table");
const { id } = game;
const now = () => standing(current(id), menu);
let refusedKey = "";

function draw() {
  const [kept, table] = [current(id), now()];
  const refused = kept.waiting[0]?.refusal ? kept.waiting[0].key : "";
  listenForNews(table);
  drawQueue(table, kept, link.refusal);
  if (refused !== refusedKey && (refused || isOpen("queue"))) showPanel(refused && "queue");
  refusedKey = refused;
  drawStatus(table, kept, link, canScore, unkept(id));
  drawBoard(table, oddsOf(kept, draw));
  drawHands(table, canScore);
  drawPad(table, kept, habits, canScore);
  fitText();
  stayAwake(table.playing);
  if (!canScore) return;
  byId("in-play").hidden = !table.playing;
  byId("call-time").hidden = game.no_ties && level(table.scores);
}

/** @param {any} action @param {HTMLElement} pressed */
function tapped(action, pressed) {
  act(action, now(), current(id), habits);
  draw();
  const again =
    pressed.dataset.keep && document.querySelector(`[data-keep="${pressed.dataset.keep}"]:enabled`);
  /** @type {HTMLElement} */ (again || byId("ask")).focus({ preventScroll: true });
}

/** With no service worker the page can't come back, or send, while the server is out of reach. */
function warnBeforeLeaving(/** @type {BeforeUnloadEvent} */ event) {
  const safe = isDurable() && !writing() && navigator.serviceWorker?.controller;
  if (safe || !current(id).waiting.length) return;
  event.preventDefault();
  event.returnValue = true;
}

async function start() {
  await refresh();
  update(id, (kept) => ({ ...seen(kept, { game, etag }), title }));
  onChange(draw);
  wireHabits(draw);
  wirePanels(draw);
  guardAgainstRepeats();
  onAction(byId("play"), tapped);
  onAction(byId("panel-menu"), ({ verb }) => {
    stop(now(), verb);
    showPanel("");
  });
  onAction(byId("queue"), (choice) => {
    // A decision can renumber the hands, which taps already begun would not follow.
    if (choice.key) clear();
    decide(id, choice);
  });
  addEventListener("beforeunload", warnBeforeLeaving);
  addEventListener("resize", fitText);
  document.addEventListener("visibilitychange", draw);
  draw();
  await keepSending();
  watch(id, (cameBack) => {
    draw();
    followUpgrades(release, cameBack, () => !midHand() && !current(id).waiting.length);
  });
  install();
}

start();
