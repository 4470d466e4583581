// The addresses for which the table's page has a screen of its own, and the links that lead there.

/** @import { Route } from "../types" */

import { siteStatus } from "../queue/api.js";

export const SHELL = "/app/offline/";
export const PATIENCE = 4000;
const GAME = /^\/(?:g\/|app\/offline\/#)([0-9a-f-]{36})\/?([a-z]*)\/?([0-9a-f-]{36})?/;
/** @type {Record<string, string>} */
const SCREENS = {
  ...{ "": "table", sheet: "hands", hands: "hands", details: "details" },
  ...{ time: "menu", abandon: "menu", resume: "table" },
};

/** A route with no screen takes the network. @param {string} address @param {FormData} [form] @returns {Route} */
export function routeOf(address, form) {
  const { pathname, hash, searchParams } = new URL(address);
  const [, game, page, hand] = GAME.exec(pathname + hash) || [];
  if (game) return { address, game, hand, screen: SCREENS[page] };
  if (pathname === "/" || pathname === SHELL) return { address, screen: "home" };
  const starts = /^\/(?:quick|l\/([^/]+)\/games\/new)\/$/.exec(pathname);
  if (!starts) return { address };
  const text = (/** @type {string} */ name) =>
    String(form?.get(name) ?? searchParams.get(name) ?? "");
  const names = [...(form?.keys() || [])].filter((name) => /^seat\d$/.test(name)).map(text);
  const wanted = { key: text("game"), seats: names.length || Number(text("seats")), names };
  return { address, screen: "new", league: starts[1], wanted, atOnce: form?.has("game") };
}

async function serverAnswers() {
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  return (
    navigator.onLine && Boolean(await Promise.race([siteStatus().then((is) => is?.release), late]))
  );
}

/**
 * Keep a tap from leading to the browser's error page, from which plain http has no way back.
 * @param {(route: Route) => void} openHere
 * @param {(route: Route) => "here" | "ask" | "leave"} where "ask" asks whether the server answers
 * @returns {() => void} stops it
 */
export function guardLinks(openHere, where) {
  let leaving = false;
  /** @param {MouseEvent} event */
  async function clicked(event) {
    const control = /** @type {Element} */ (event.target).closest("a[href], button[type=submit]");
    const elsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
    if (leaving || elsewhere || event.defaultPrevented || !(control instanceof HTMLElement)) return;
    const route = routeFrom(control);
    if (!route) return;
    // A service worker can stand in for a page, but not for a form.
    const covered = control.matches("a") && navigator.serviceWorker?.controller;
    const way = where(route);
    if (way === "leave" || (way === "ask" && covered)) return;
    event.preventDefault();
    if (way === "here" || !(await serverAnswers())) return openHere(route);
    if (control instanceof HTMLAnchorElement) return location.assign(control.href);
    leaving = true;
    control.click();
    leaving = false;
  }
  document.addEventListener("click", clicked);
  return () => document.removeEventListener("click", clicked);
}

/** @param {HTMLElement} control */
function routeFrom(control) {
  if (control instanceof HTMLAnchorElement) {
    const ours = control.origin === location.origin && !control.matches("[href^='#'], [download]");
    return ours && routeOf(control.href);
  }
  const { form, name, value } = /** @type {HTMLButtonElement} */ (control);
  if (form?.method !== "post") return undefined;
  const data = new FormData(form);
  if (name) data.set(name, value);
  const action = control.getAttribute("formaction") || form.getAttribute("action") || "";
  return routeOf(new URL(action, location.href).href, data);
}
