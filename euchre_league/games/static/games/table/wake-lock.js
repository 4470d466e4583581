// Keeps the screen on during a game, where the browser allows.

/** @type {Promise<WakeLockSentinel | void> | undefined} */
let lock;

/**
 * The browser lets go whenever the tab is hidden, and Safari refuses until the first tap, so ask
 * again at each drawing.
 * @param {boolean} wanted
 */
export function stayAwake(wanted) {
  if (wanted && !document.hidden) {
    lock = lock || navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
  } else {
    lock?.then((held) => held && held.release());
    lock = undefined;
  }
}
