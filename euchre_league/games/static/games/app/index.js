// One script serves the table, the other pages and the service worker, so a phone fetches it once.
// No module may touch the page until it is called.

import { startTable } from "../table/main.js";
import { startPage } from "./page.js";
import { startWorker } from "./service-worker.js";

if (!self.document) startWorker();
else if (document.getElementById("table")) startTable();
else startPage();
