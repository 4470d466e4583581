// A table can stay open for hours. When the server has been upgraded, it reloads between hands.

import { siteStatus } from "../queue/api.js";

const EVERY = 5 * 60 * 1000;
let checkedAt = -Infinity;
let stale = false;

/** A sleeping phone misses a restart. */
export const checkSoon = () => (checkedAt = -Infinity);

/**
 * @param {string} ours the release of this page
 * @param {boolean} cameBack the server was out of reach, as in a restart
 * @param {() => boolean} idle
 */
export async function reloadIfUpgraded(ours, cameBack, idle) {
  if (cameBack || Date.now() - checkedAt > EVERY) {
    checkedAt = Date.now();
    const release = (await siteStatus())?.release;
    stale = Boolean(release) && release !== ours;
  }
  if (!stale || !idle()) return;
  stale = false;
  location.reload();
}
