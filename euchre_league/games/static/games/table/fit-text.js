// Shrinks a long name or a wide score until it fits its place, so that no word is broken in two.

const SMALLEST = 11;
/** @type {WeakMap<Element, string>} The window's size when each was fitted. Fonts follow its height. */
const fitted = new WeakMap();

export function fitText() {
  const windowSize = `${innerWidth} by ${innerHeight}`;
  for (const text of document.querySelectorAll(".fit")) {
    if (!(text instanceof HTMLElement) || fitted.get(text) === windowSize) continue;
    text.style.fontSize = "";
    const { clientWidth: room, scrollWidth: needed } = text;
    if (room) fitted.set(text, windowSize);
    if (needed <= room) continue;
    const size = (parseFloat(getComputedStyle(text).fontSize) * (room - 2)) / needed;
    text.style.fontSize = `${Math.max(size, SMALLEST)}px`;
  }
}
