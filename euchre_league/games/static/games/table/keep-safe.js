// Keeps waiting hands from being lost with the page, or with the browser's storage.
// An iPhone never fires `beforeunload`, so the page itself says when a reload must wait.

/** @import { Table } from "../types" */

import { byId } from "../dom.js";
import { saveWaitingAsFile } from "../queue/file.js";
import { current, everyGame, isDurable, writing } from "../queue/store.js";
import { waitingInEvening } from "./evening.js";

// Every hand waits for a moment, and a notice must not come and go with each.
const OVERDUE_AFTER = 2000;

let overdue = false;
let timer = 0;
let askedToPersist = false;

/** Whether any game needs this page. One that is stored and waits for a person doesn't. */
const anyWaits = () =>
  everyGame().some(({ waiting: [first] }) => first && !(first.refusal && isDurable()));

/** With no service worker the page can't come back, or send, while the server is out of reach. */
const reloadMustWait = () => anyWaits() && !(isDurable() && navigator.serviceWorker?.controller);

/** @param {Table} table @param {() => void} redraw */
export function drawKeepSafe(table, redraw) {
  const [first] = waitingInEvening(current(table.game.id));
  if (!first) {
    clearTimeout(timer);
    [timer, overdue] = [0, false];
  }
  if (first && !timer) {
    timer = setTimeout(() => {
      overdue = true;
      redraw();
    }, OVERDUE_AFTER);
  }
  // Firefox puts this question to the user, so it waits until there is something to lose.
  if (overdue && !askedToPersist) {
    askedToPersist = true;
    navigator.storage?.persist?.().catch(() => {});
  }
  const unsent = overdue && !first.refusal;
  byId("no-reload").hidden = !(unsent && reloadMustWait());
  byId("unsent").hidden = !unsent || table.playing;
  const notices = ["unsent", "no-reload"];
  byId("play").dataset.notice = notices.find((id) => !byId(id).hidden) || "";
  byId("save-waiting").hidden = !first;
}

export function wireKeepSafe() {
  for (const button of document.querySelectorAll("[data-save-file]")) {
    button.addEventListener("click", saveWaitingAsFile);
  }
  addEventListener("beforeunload", (event) => {
    if (!reloadMustWait() && !(anyWaits() && writing())) return;
    event.preventDefault();
    event.returnValue = true;
  });
  stopPullToRefresh();
}

/** For Safari 15, which lacks `overscroll-behavior`. A pull that scrolls something is left alone. */
function stopPullToRefresh() {
  let from = 0;
  addEventListener("touchstart", ({ touches }) => (from = touches[0].clientY), { passive: true });
  /** @param {TouchEvent} event */
  function moved(event) {
    const { touches } = event;
    const pulls = reloadMustWait() && touches.length === 1 && touches[0].clientY > from;
    const scrolls = event
      .composedPath()
      .some((each) => /** @type {Element} */ (each).scrollTop > 0);
    if (pulls && !scrolls && event.cancelable) event.preventDefault();
  }
  addEventListener("touchmove", moved, { passive: false });
}
