// The menu, the rules, all the hands and the queue each take the table's place while open.

import { byId } from "../dom.js";

/** @type {HTMLElement | null} */
let opener = null;
let openPanel = "";

/** @param {string} name */
export const isOpen = (name) => openPanel === name;

/** @param {string} name a panel's, or "" for the table */
export function showPanel(name) {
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
  byId("open-hands").hidden = false;
}
