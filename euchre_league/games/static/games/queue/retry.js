// Keeps trying, for as long as a page is open, to send what waits in any game.

import { abortOldRequests } from "./api.js";
import { retry } from "./updates.js";
import { sendAll, sendable } from "./send.js";
import { everyGame, onChange, refresh, update } from "./store.js";
import { onWake } from "./wake.js";

const FIRST_PAUSE = 500;
const LONGEST_PAUSE = 8000;
const FORGET_AFTER = 30 * 24 * 3600 * 1000;

let busy = false;
let failures = 0;
let timer = 0;
let notBefore = 0;

/** Skip the pause, unless the server asked for it. */
export async function sendNow() {
  if (busy || Date.now() < notBefore) return;
  busy = true;
  clearTimeout(timer);
  timer = 0;
  const wait = await sendAll().finally(() => (busy = false));
  if (wait === null) {
    failures = 0;
    return sendIfIdle();
  }
  // Half of the pause is chance, so that a hall of phones doesn't come back all at once.
  const pause = Math.min(FIRST_PAUSE * 2 ** failures++, LONGEST_PAUSE) * (1 - Math.random() / 2);
  notBefore = Date.now() + wait;
  timer = setTimeout(
    () => {
      notBefore = 0;
      sendNow();
    },
    Math.max(pause, wait),
  );
  askToSendLater();
}

function sendIfIdle() {
  if (!busy && !timer && sendable().length) sendNow();
}

/** Where the browser can, the service worker goes on trying after the page has closed. */
async function askToSendLater() {
  /** @type {any} */
  const registration = await navigator.serviceWorker?.ready;
  if (sendable().length) registration?.sync?.register("hands").catch(() => {});
}

export async function keepSending() {
  await refresh();
  for (const local of everyGame()) {
    // What was refused gets another try, since the phone may have taken a new key.
    if (local.waiting[0]?.refusal) await update(local.id, retry);
    if (!local.waiting.length && Date.now() - local.seenAt > FORGET_AFTER) {
      await update(local.id, (now) => (now?.waiting.length ? now : undefined));
    }
  }
  onChange(sendIfIdle);
  addEventListener("online", sendNow);
  document.addEventListener("visibilitychange", () => document.hidden && askToSendLater());
  onWake(() => {
    failures = 0;
    abortOldRequests();
    refresh().then(sendNow);
  });
  sendIfIdle();
}
