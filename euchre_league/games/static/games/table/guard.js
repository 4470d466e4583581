// A nervous double tap does one thing.

import { make } from "../dom.js";

const DOUBLE_TAP = 350;

/**
 * Cover the place of a tapped button for a moment. A second tap there would land on whatever
 * has taken its place, while a quick tap anywhere else is meant.
 * @param {HTMLElement} pressed @param {MouseEvent} event
 */
export function guardAgainstSecondTap(pressed, event) {
  if (!event.detail) return; // A key, not a finger.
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

/** A key held down presses once. */
export function guardAgainstHeldKeys() {
  document.addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  });
}
