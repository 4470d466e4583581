// The menu, the rules, all the hands and the queue each take the table's place while open.
// An open panel is one entry in the browser's history, so that Back closes it.

import { byId } from "../dom.js";

/** @type {HTMLElement | null} */
let opener = null;
let openPanel = "";
// `history.back()` takes a moment, and the history must not change meanwhile.
let goingBack = false;

/** @param {string} name */
export const isOpen = (name) => openPanel === name;

/** @param {string} name a panel's, or "" for the table */
export function showPanel(name) {
  display(name);
  updateHistory();
}

/** @param {string} name */
function display(name) {
  if (!openPanel) opener = /** @type {HTMLElement} */ (document.activeElement);
  openPanel = name;
  for (const panel of document.querySelectorAll("section.panel")) {
    /** @type {HTMLElement} */ (panel).hidden = panel.id !== `panel-${name}`;
  }
  byId("play").hidden = Boolean(name);
  byId("close").hidden = !name;
  const back = opener?.isConnected && opener !== document.body ? opener : byId("ask");
  (name ? byId(`panel-${name}`).querySelector("h2") : back)?.focus({ preventScroll: true });
  scrollTo(0, 0);
}

function updateHistory() {
  if (goingBack) return;
  const hasEntry = Boolean(history.state?.panel);
  goingBack = hasEntry && !openPanel;
  if (goingBack) history.back();
  else if (openPanel) history[hasEntry ? "replaceState" : "pushState"]({ panel: openPanel }, "");
}

/** @param {() => void} redraw */
export function wirePanels(redraw) {
  document.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("[data-panel]");
    if (!(control instanceof HTMLElement)) return;
    event.preventDefault();
    showPanel(control.dataset.panel === openPanel ? "" : control.dataset.panel || "");
    redraw();
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && openPanel) showPanel("");
  });
  addEventListener("popstate", () => {
    const name = goingBack ? openPanel : history.state?.panel || "";
    goingBack = false;
    if (name !== openPanel) display(name);
    updateHistory();
    redraw();
  });
  // After a reload, or on coming back from a page that the menu led to.
  if (history.state?.panel) display(history.state.panel);
  byId("open-hands").hidden = false;
}
