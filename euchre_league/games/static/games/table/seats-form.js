// The form in which people are seated: for a new game, for a rematch, and to put names right.

/** @import { Entry, Player } from "../types" */
/** @import { Child } from "../dom.js" */

import { byId, make } from "../dom.js";
import { newPlayer } from "../queue/new-game.js";
import { nameKey } from "../queue/seats.js";
import { say } from "../words.js";
import { showPanel } from "./panels.js";

const LONGEST_NAME = 100;
const MOST_OFFERED = 12;

/** What a seat with no name is called. @param {number} seat */
export const unnamed = (seat) => say("unnamed", { number: seat + 1 });

/**
 * @typedef {object} SeatsForm
 * @property {string} title
 * @property {Pick<Entry, "seats" | "sides">} entry
 * @property {string[]} names
 * @property {Player[]} known those whom a name may mean, the likeliest first
 * @property {boolean} named whether every seat needs a name
 * @property {Child[]} [above]
 * @property {(names: string[]) => Child[]} [below] drawn again as the seats change
 * @property {string} submit
 * @property {(players: Player[], form: FormData) => void} done
 */

/** @param {SeatsForm} form */
export function showSeatsForm({ title, entry, names, known, named, above, below, submit, done }) {
  const inputs = Array.from({ length: entry.seats }, (_, seat) => {
    const value = names[seat] === unnamed(seat) ? "" : names[seat];
    const fixed = { maxlength: LONGEST_NAME, autocomplete: "off", autocapitalize: "words" };
    const attributes = { ...fixed, name: `seat${seat}`, value, required: named };
    const input = make("input", { ...attributes, placeholder: named ? undefined : unnamed(seat) });
    return /** @type {HTMLInputElement} */ (input);
  });
  const typed = () =>
    inputs.map(
      ({ value }, seat) => value.trim().replace(/\s+/g, " ") || (named ? "" : unnamed(seat)),
    );
  const seatOf = (/** @type {string} */ name) =>
    typed().findIndex((each) => nameKey({ name: each }) === nameKey({ name }));
  const chips = known.map(({ name }) => {
    const chip = make("button", { type: "button" }, name);
    chip.onclick = () => {
      const taken = inputs.find(({ value }, seat) => value && seat === seatOf(name));
      const seat = taken || inputs.find(({ value }) => !value.trim());
      if (seat) seat.value = taken ? "" : name;
      changed();
    };
    return chip;
  });
  const [more, error] = [make("div", {}), make("p.errorlist", { role: "alert" })];
  function changed() {
    for (const chip of chips) {
      chip.setAttribute(
        "aria-pressed",
        String(Boolean(inputs[seatOf(chip.textContent || "")]?.value)),
      );
    }
    error.textContent = "";
    more.replaceChildren(make("div", {}, below?.(typed())));
  }
  const seats = inputs.map((input, seat) =>
    make(`label.side-${seat % entry.sides}`, {}, say("seat", { seat: seat + 1 }), input),
  );
  const others = chips.slice(MOST_OFFERED);
  others.sort((a, b) => String(a.textContent).localeCompare(String(b.textContent)));
  const form = make(
    "form",
    {},
    above,
    make("p.small.muted", {}, say(entry.seats > entry.sides ? "by_colour" : "clockwise")),
    make("div.seat-names", {}, seats),
    make("div.chips", {}, chips.slice(0, MOST_OFFERED)),
    others.length > 0 &&
      make("details", {}, make("summary", {}, say("more_players")), make("div.chips", {}, others)),
    more,
    error,
    make("button.primary.big.wide", { type: "submit" }, submit),
  );
  for (const input of inputs) input.oninput = changed;
  form.onsubmit = (event) => {
    event.preventDefault();
    const empty = inputs[typed().indexOf("")];
    const twice = typed().find((name, seat) => seatOf(name) !== seat);
    if (empty) return empty.focus();
    if (twice) return void (error.textContent = say("two_seats", { name: twice }));
    // Outside a league, another spelling of a name is a correction.
    const same = (/** @type {string} */ name) => (/** @type {Player} */ player) =>
      named ? nameKey(player) === nameKey({ name }) : player.name === name;
    const players = typed().map((name) => known.find(same(name)) || newPlayer(name));
    const data = new FormData(/** @type {HTMLFormElement} */ (form));
    form.remove();
    showPanel("");
    done(players, data);
  };
  changed();
  byId("seats-title").textContent = title;
  byId("seats-form").replaceChildren(form);
  showPanel("seats");
}
