// When a phone wakes, or comes back to this page. Safari sends nothing while a page sleeps.

/** @param {() => void} listener */
export function onWake(listener) {
  document.addEventListener("visibilitychange", () => document.hidden || listener());
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
