// Shrinks a long name or a wide score until it fits its place, so that no word is broken in two.

const SMALLEST = 11;
/** @type {WeakMap<Element, number>} The window's width when each was fitted. */
const fitted = new WeakMap();

export function fitText() {
  for (const text of document.querySelectorAll(".fit")) {
    if (!(text instanceof HTMLElement) || fitted.get(text) === innerWidth) continue;
    text.style.fontSize = "";
    const { clientWidth: room, scrollWidth: needed } = text;
    if (room) fitted.set(text, innerWidth);
    if (needed <= room) continue;
    const size = (parseFloat(getComputedStyle(text).fontSize) * (room - 2)) / needed;
    text.style.fontSize = `${Math.max(size, SMALLEST)}px`;
  }
}
