// A nervous double tap does one thing.

import { make } from "../dom.js";

const DOUBLE_TAP = 350;

export function ignoreDoubleTaps() {
  document.addEventListener("click", coverWhatWasTapped, { capture: true });
  // A key held down presses once.
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}

/**
 * Cover the place of a tapped button for a moment. A second tap there would land on whatever
 * has taken its place, while a quick tap anywhere else is meant.
 * @param {MouseEvent} event
 */
function coverWhatWasTapped({ target, detail }) {
  const pressed = /** @type {Element} */ (target).closest("button, [data-panel]");
  if (!pressed || !detail) return; // With no detail it was a key, not a finger.
  const { left, top, width, height } = pressed.getBoundingClientRect();
  const cover = make("div.cover", {});
  Object.assign(cover.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${width}px`,
    height: `${height}px`,
  });
  // Without a listener, a phone hands the tap on to the nearest button.
  cover.addEventListener("click", () => {});
  document.body.append(cover);
  // On a slow phone the time runs from when the next step is drawn.
  requestAnimationFrame(() => setTimeout(() => cover.remove(), DOUBLE_TAP));
}
