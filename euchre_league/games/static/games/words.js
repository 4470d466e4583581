// The sentences of words.py, in the reader's language.

/** @import { Refusal } from "./types" */

import { given } from "./dom.js";

/** @type {Record<string, string> | undefined} */
let words;

/** Take the page's own words, with those of one game's rules. @param {Record<string, string>} [more] @returns {Record<string, string>} */
export const useWords = (more) => (words = { ...given("words"), ...more });

/**
 * A `count` above one takes the plural, where there is one. So does zero, in English.
 * @param {string} name
 * @param {Record<string, string | number | undefined>} values
 */
export function say(name, values = {}) {
  const many =
    Number(values.count) > 1 || (values.count === 0 && document.documentElement.lang === "en");
  const known = words || useWords();
  const template = (many && known[`${name}_many`]) || known[name];
  return template.replace(/%\((\w+)\)s/g, (_, blank) => String(values[blank]));
}

/** Why a change waits for a person. @param {Refusal} refusal */
export const reasonFor = ({ code, detail }) =>
  code === "not_found" || !detail ? say(`why_${code}`) : detail;

/** @param {number} value */
export const figure = (value) => String(value).replace("-", "−");

/** @param {number} value */
export const signed = (value) => (value > 0 ? "+" : "") + figure(value);

/** A date as `base/dates.py` has it: browsers leave out French's "1er". @param {Date} when @param {object} format */
export function dateInWords(when, format) {
  const { lang } = document.documentElement;
  const words = when.toLocaleString(lang, format);
  return lang === "fr" ? words.replace(/^1(?=\s)/, "1er") : words;
}

/** "Ana, Bo and Cy". @param {string[]} names */
export function listOf(names) {
  const last = names[names.length - 1];
  return names.length > 1 ? say("and", { first: names.slice(0, -1).join(", "), last }) : last;
}

/** @param {{name: string}[]} players @param {number} sides @param {number} side */
export function namesOf(players, sides, side) {
  return players.filter((_, seat) => seat % sides === side).map((player) => player.name);
}
