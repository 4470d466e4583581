// Fits the page to its window: a long name shrinks, so that no word is broken in two.

import { byId } from "../dom.js";

const SMALLEST = 11;
/** @type {WeakMap<Element, string>} The window's size when each was fitted. Fonts follow its height. */
const fitted = new WeakMap();

/** @param {Element} element */
const tooTall = (element) => element.scrollHeight > element.clientHeight + 3;

export function fitText() {
  const windowSize = `${innerWidth} by ${innerHeight}`;
  for (const text of document.querySelectorAll(".fit")) {
    if (!(text instanceof HTMLElement) || fitted.get(text) === windowSize) continue;
    text.style.fontSize = "";
    if (text.clientWidth) fitted.set(text, windowSize);
    const style = getComputedStyle(text);
    const clamped = Number(style.webkitLineClamp) > 0;
    const overflows = () => text.scrollWidth > text.clientWidth || (clamped && tooTall(text));
    for (let size = parseFloat(style.fontSize); size > SMALLEST && overflows();) {
      size = Math.max(size * 0.92, SMALLEST);
      text.style.fontSize = `${size}px`;
    }
  }
  // A step with many buttons takes the room of the recent hands.
  byId("play").classList.remove("tall");
  byId("play").classList.toggle("tall", tooTall(byId("pad")));
}
