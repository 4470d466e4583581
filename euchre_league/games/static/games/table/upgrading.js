// A table can stay open for hours. When the server has been upgraded, it reloads between hands.

import { siteStatus } from "../queue/server.js";

const EVERY = 5 * 60 * 1000;
const OURS = new URL("../..", import.meta.url).pathname;
let checkedAt = -Infinity;
let stale = false;

/** @param {boolean} cameBack the server was out of reach, as in a restart @param {() => boolean} idle */
export async function followUpgrades(cameBack, idle) {
  if (cameBack || Date.now() - checkedAt > EVERY) {
    checkedAt = Date.now();
    const release = (await siteStatus())?.release;
    stale = Boolean(release) && release !== OURS;
  }
  if (!stale || !idle()) return;
  stale = false;
  location.reload();
}
