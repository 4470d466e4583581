// On pages other than the table: sends what waits, and turns into the table if the server has gone.

/** @import { Route } from "../types" */

import { make } from "../dom.js";
import { registerWorker } from "../queue/register-worker.js";
import { keepSending } from "../queue/retry.js";
import { startTable } from "../table/main.js";
import { keepKit, shellPage } from "./kit.js";
import { guardLinks } from "./routes.js";
import { listGames, showWaitingGames } from "./waiting.js";

/** @type {Document | undefined} */
let shell;
/** @type {Element[]} */
let styles = [];
let stopGuarding = () => {};

export function startPage() {
  showWaitingGames();
  keepSending().then(listGames).then(() => registerWorker());
  keepKit(prepareShell);
  stopGuarding = guardLinks(becomeTable, (route) => (shell && route.screen ? "ask" : "leave"));
}

/** Its styles are fetched now, while they can be, and stay switched off. */
function prepareShell() {
  shell = new DOMParser().parseFromString(shellPage(), "text/html");
  styles = [...shell.querySelectorAll("link[rel=stylesheet]")].map((link) =>
    make("link", { rel: "stylesheet", href: link.getAttribute("href") || "", media: "not all" }),
  );
  document.head.append(...styles);
}

/** @param {Route} route */
function becomeTable(route) {
  if (!shell?.body) return;
  for (const link of document.querySelectorAll("link[rel=stylesheet]")) {
    if (styles.includes(link)) link.removeAttribute("media");
    else link.remove();
  }
  document.body.replaceWith(shell.body);
  shell = undefined;
  stopGuarding();
  startTable(route);
}
