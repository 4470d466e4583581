// What a phone needs to start games with no network: each game's rules as data, and its leagues' players.

/** @import { Kit } from "../types" */

import { SHELL } from "./routes.js";

/** @type {Kit | undefined} */
let held;
let shell = "";

export function kit() {
  try {
    held = held || JSON.parse(localStorage.getItem("kit") || "");
  } catch {
    // It was never fetched, or this browser stores nothing.
  }
  return held;
}

/** The page at the table, with no game in it. */
export const shellPage = () => shell;

/** @param {string} [slug] */
export const leagueOf = (slug) => kit()?.leagues.find((league) => league.slug === slug);

/** @param {{slug: string} | null} [league] */
export const rosterOf = (league) => leagueOf(league?.slug)?.players || [];

/** Fetch the kit and the offline page, which the service worker keeps as it passes. Returns whether both came. */
export async function fetchKit() {
  try {
    const answers = await Promise.all(["/app/kit/", SHELL].map((path) => fetch(path)));
    const [text, page] = await Promise.all(answers.map((answer) => answer.text()));
    const fetched = JSON.parse(text);
    if (!fetched.games || !answers[1].ok) return false;
    [held, shell] = [fetched, page];
    localStorage.setItem("kit", text);
  } catch {
    // What was kept before will do.
  }
  return Boolean(shell);
}

/** Fetch it now, again until it comes, and again for each new service worker. @param {() => void} [fetched] */
export function keepKit(fetched) {
  const tryNow = async () => ((await fetchKit()) ? fetched?.() : setTimeout(tryNow, 15000));
  navigator.serviceWorker?.addEventListener("controllerchange", fetchKit);
  tryNow();
}
