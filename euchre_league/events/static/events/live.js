// A night's live pages: their clock ticks by the server's time.

import "../base/live.js";

const region = document.querySelector("[data-now]");
let serverAhead = Number(region?.getAttribute("data-now")) - Date.now() / 1000;

function tick() {
  for (const clock of document.querySelectorAll("[data-ends]")) {
    const ends = Number(clock.getAttribute("data-ends"));
    const left = Math.ceil(ends - Date.now() / 1000 - serverAhead);
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const text = left > 0 ? time : clock.getAttribute("data-over");
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("running-out", left <= 60);
  }
}

/**
 * What stands around the live part is never redrawn, so it comes in both versions.
 * @param {string | null} finished
 */
function showWhatFits(finished) {
  for (const each of document.querySelectorAll("[data-if-finished]")) {
    each.toggleAttribute("hidden", each.getAttribute("data-if-finished") !== finished);
  }
}

/** @param {Event} event @param {string} name */
const headerOf = (event, name) => /** @type {CustomEvent<Response>} */ (event).detail.headers.get(name);

if (region) {
  region.addEventListener("polled", (event) => {
    serverAhead = Number(headerOf(event, "Server-Time")) - Date.now() / 1000;
  });
  region.addEventListener("changed", (event) => showWhatFits(headerOf(event, "Night-Finished")));
  region.addEventListener("redrawn", tick);
  tick();
  setInterval(tick, 250);
}
