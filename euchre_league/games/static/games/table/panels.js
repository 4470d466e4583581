// The menu, the rules, all the hands and the queue each take the table's place while open.
// Panels share one entry in the browser's history, so that Back closes the open one.
// Closing one otherwise leaves that entry, as `history.back()` could cancel a tap on a link.

import { byId } from "../dom.js";

/** @type {HTMLElement | null} */
let opener = null;
let openPanel = "";
let onPanelsEntry = false;
let stepBack = () => false;

/** @param {string} name */
export const isOpen = (name) => openPanel === name;

/** @param {string} name a panel's, or "" for the table */
export function showPanel(name) {
  display(name);
  if (onPanelsEntry) history.replaceState({ panel: name }, "");
  else if (name) history.pushState({ panel: name }, "");
  onPanelsEntry = onPanelsEntry || Boolean(name);
}

/** Have the next Back come to this page, and not leave it. */
export function catchBack() {
  if (!onPanelsEntry) history.pushState({ panel: openPanel }, "");
  onPanelsEntry = true;
}

/** Say that this page needs the server. @param {string} address */
export function showUnreachable(address) {
  byId("try-again").setAttribute("href", address);
  showPanel("unreachable");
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

function followHistory() {
  const panel = history.state?.panel;
  const wentBack = onPanelsEntry && panel === undefined && location.hash !== "#content";
  onPanelsEntry = panel !== undefined;
  // With no panel open, Back means the step before, or else the page before the table.
  if (wentBack && !openPanel) return void (stepBack() || history.back());
  if ((panel || "") !== openPanel) display(panel || "");
}

/** @param {() => void} redraw @param {() => boolean} back undoes a tap, and says whether there was one */
export function wirePanels(redraw, back) {
  stepBack = back;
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
    followHistory();
    redraw();
  });
  // After a reload, or on coming back from a page that the menu led to.
  followHistory();
  byId("open-hands").hidden = false;
}
