// Each side's chance of winning, asked for once the game is saved and the taps have stopped.

/** @import { LocalGame } from "../types" */

import { ask } from "../queue/api.js";

const QUIET = 400;
const WHILE_BUSY = 2000;
/** @type {{etag: string, odds?: number[]}} */
let known = { etag: "" };
let timer = 0;

/** The odds if they are in. If not, `arrived` is called when they are. @param {LocalGame} local @param {() => void} arrived */
export function oddsOf({ id, etag, game, waiting }, arrived) {
  if (waiting.length || game.status !== "playing") return undefined;
  if (known.etag === etag) return known.odds;
  const asked = (known = { etag });
  clearTimeout(timer);
  const fetchOdds = async () => {
    const { body } = await ask(`/api/v1/games/${id}/odds/`, { priority: "low" });
    if (body?.hands === game.hands.length) Object.assign(asked, { odds: body.odds || undefined });
    if (body?.pending && known === asked) timer = setTimeout(fetchOdds, WHILE_BUSY);
    arrived();
  };
  timer = setTimeout(fetchOdds, QUIET);
}
