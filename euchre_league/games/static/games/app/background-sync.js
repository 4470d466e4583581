// In the service worker: sends waiting hands when the network returns and no page is open.

import { sendAll } from "../queue/send.js";
import { isDurable, refresh } from "../queue/store.js";

async function deliver() {
  await refresh();
  // A failure is how the browser is asked to try again later.
  if ((await sendAll()) !== null || !isDurable()) throw new Error("Hands are still waiting.");
}

self.addEventListener("sync", (/** @type {any} */ event) => event.waitUntil(deliver()));
