// The page at the table. docs/offline.md says how its parts fit together.

/** @import { Entry, Game } from "../types" */

import { byId, given, onAction } from "../dom.js";
import { seen } from "../queue/updates.js";
import { registerWorker } from "../queue/register-worker.js";
import { keepSending } from "../queue/retry.js";
import { current, onChange, refresh, unstored, update } from "../queue/store.js";
import { stayAwake } from "./wake-lock.js";
import { drawBoard, drawHands, drawStatus } from "./board.js";
import { stop } from "./actions.js";
import { fitText } from "./fit-text.js";
import { ignoreDoubleTaps } from "./double-tap.js";
import { drawKeepSafe, wireKeepSafe } from "./keep-safe.js";
import { preferences, wirePreferences } from "./preferences.js";
import { noteNewHand } from "./other-phone.js";
import { oddsOf } from "./odds.js";
import { act, clear, drawPad, midHand } from "./pad.js";
import { isOpen, showPanel, wirePanels } from "./panels.js";
import { isLevel } from "./replay.js";
import { tableState } from "./state.js";
import { decide, drawQueue } from "./queue-panel.js";
import { reloadIfUpgraded } from "./release.js";
import { link, watch } from "./poll.js";

/** @type {{game: Game, etag: string, title: string, entry: Entry, release: string, canScore: boolean}} */
const { game, etag, title, entry, release, canScore } = given("table");
const { id } = game;
const now = () => tableState(current(id), entry);
let refusedKey = "";

function draw() {
  const [local, table] = [current(id), now()];
  const refused = local.waiting[0]?.refusal ? local.waiting[0].key : "";
  noteNewHand(table);
  drawQueue(table, local, link.refusal);
  if (refused !== refusedKey && (refused || isOpen("queue"))) showPanel(refused && "queue");
  refusedKey = refused;
  drawStatus(table, local, link, canScore, unstored(id));
  drawBoard(table, oddsOf(local, draw));
  drawHands(table, canScore);
  drawPad(table, local, preferences, canScore);
  drawKeepSafe(table, draw);
  fitText();
  stayAwake(table.playing);
  if (!canScore) return;
  byId("in-play").hidden = !table.playing;
  byId("call-time").hidden = game.no_ties && isLevel(entry, table.scores || []);
}

/** @param {any} action @param {HTMLElement} pressed */
function tapped(action, pressed) {
  act(action, now(), current(id), preferences);
  draw();
  // The browser has put the focus on a field that needs mending.
  if (action.adjust && midHand()) return;
  if (!pressed.dataset.keep) byId("pad").scrollTop = 0;
  const again =
    pressed.dataset.keep && document.querySelector(`[data-keep="${pressed.dataset.keep}"]:enabled`);
  /** @type {HTMLElement} */ (again || byId("ask")).focus({ preventScroll: true });
}

async function start() {
  await refresh();
  update(id, (local) => ({ ...seen(local, { game, etag }), title }));
  onChange(draw);
  wirePreferences(draw);
  wirePanels(draw);
  ignoreDoubleTaps();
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
  wireKeepSafe();
  addEventListener("resize", fitText);
  document.addEventListener("visibilitychange", draw);
  draw();
  await keepSending();
  watch(id, (cameBack) => {
    draw();
    reloadIfUpgraded(release, cameBack, () => !midHand() && !current(id).waiting.length);
  });
  registerWorker();
}

start();
