// The board for the TV turns its own pages, and goes back to the first when a round is called.

import "./live.js";

const PAGE_MS = 9000;
const SMALLEST = 0.42;
const hold = document.querySelector("[data-hold]");
const stageNow = () => document.querySelector("[data-stage]")?.getAttribute("data-stage");
let stage = stageNow();
let at = 0;
let timer = 0;

/**
 * Shrink a line to fit, since a name that is cut short can't be read across a room.
 * @param {Element} line
 */
function fit(line) {
  if (!(line instanceof HTMLElement)) return;
  line.style.fontSize = "";
  const usual = parseFloat(getComputedStyle(line).fontSize);
  for (let share = 0.95; share > SMALLEST && line.scrollWidth > line.clientWidth; share -= 0.05) {
    line.style.fontSize = `${usual * share}px`;
  }
}

function show() {
  const pages = [...document.querySelectorAll("[data-page]")];
  at = (at + pages.length) % pages.length || 0;
  pages.forEach((page, index) => page.toggleAttribute("hidden", index !== at));
  document.querySelectorAll(".top [data-fit], [data-page]:not([hidden]) [data-fit]").forEach(fit);
  const number = document.querySelector("[data-page-number]");
  if (number) number.textContent = pages.length > 1 ? `${at + 1} / ${pages.length}` : "";
}

/** @param {number} to */
function turn(to) {
  at = to;
  show();
  clearTimeout(timer);
  if (hold?.getAttribute("aria-pressed") !== "true") timer = setTimeout(() => turn(at + 1), PAGE_MS);
}

/**
 * @param {Element | null} button
 * @param {() => void} action
 */
function offer(button, action) {
  button?.removeAttribute("hidden");
  button?.addEventListener("click", action);
}

/** Only over HTTPS, and lost whenever the page is hidden. */
function keepAwake() {
  if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
}

document.addEventListener("redrawn", () => {
  if (stage === stageNow()) return show();
  stage = stageNow();
  turn(0);
});
document.addEventListener("keydown", (event) => {
  if (event.key === "ArrowRight") turn(at + 1);
  if (event.key === "ArrowLeft") turn(at - 1);
});
document.addEventListener("visibilitychange", keepAwake);
addEventListener("resize", show);
offer(document.querySelector("[data-next]"), () => turn(at + 1));
offer(hold, () => {
  hold?.setAttribute("aria-pressed", String(hold.getAttribute("aria-pressed") !== "true"));
  turn(at);
});
if (document.fullscreenEnabled) {
  offer(document.querySelector("[data-full]"), () => document.documentElement.requestFullscreen());
}
keepAwake();
turn(0);
