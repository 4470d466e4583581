// Seating players by tap: a name goes to the first empty seat, and a second tap frees the seat.

import { byId } from "./dom.js";

const table = byId("seats");
const form = /** @type {HTMLFormElement} */ (table.closest("form"));
const roster = document.getElementById("roster");
const seats = [...table.querySelectorAll("input")];
const sideCount = Number(table.dataset.sides);
const TYPED_NAMES = "typed-names";
/** @param {string | null} name */
const seatOf = (name) =>
  seats.find((seat) => seat.value.trim().toLowerCase() === name?.toLowerCase());

/** Choosing another game loads the page again, and the names typed so far come along. */
function keepNames() {
  try {
    const typed = JSON.parse(sessionStorage.getItem(TYPED_NAMES) || "[]");
    sessionStorage.removeItem(TYPED_NAMES);
    seats.forEach((seat, number) => (seat.value = typed[number] ?? seat.value));
  } catch {
    return; // Storage is switched off.
  }
  byId("chooser").addEventListener("click", ({ target }) => {
    if (!(/** @type {Element} */ (target).closest("a"))) return;
    sessionStorage.setItem(TYPED_NAMES, JSON.stringify(seats.map((seat) => seat.value)));
  });
}

/** In a new game, "Seat 1 and Seat 3" becomes "Ana & Cy" once they sit. */
function followNames() {
  const names = seats.map((seat) => seat.value.trim());
  const sides = Array.from({ length: sideCount }, (_, side) => {
    const members = names.filter((_name, seat) => seat % sideCount === side);
    return members.every(Boolean) ? members.join(" & ") : "";
  });
  /** @param {string} selector @param {string[]} texts */
  const rename = (selector, texts) =>
    texts.forEach((text, index) => {
      for (const label of form.querySelectorAll(selector.replace(/%/g, String(index)))) {
        if (!(label instanceof HTMLElement)) continue;
        label.dataset.unnamed = label.dataset.unnamed || label.textContent || "";
        label.textContent = text || label.dataset.unnamed;
      }
    });
  rename("[data-seat='%'] label, [name=first_dealer][value='%'] + span", names);
  rename("[data-side='%'] label, [name=winner][value='%'] + span", sides);
}

function show() {
  if (form.hasAttribute("data-names-follow")) followNames();
  for (const player of roster?.querySelectorAll("button") || []) {
    player.setAttribute("aria-pressed", String(Boolean(seatOf(player.textContent))));
  }
}

roster?.addEventListener("click", ({ target }) => {
  const name = /** @type {Element} */ (target).closest("button")?.textContent;
  if (!name) return;
  const taken = seatOf(name);
  const seat = taken || seats.find((each) => !each.value.trim());
  if (seat) seat.value = taken ? "" : name;
  show();
});
roster?.removeAttribute("hidden");
if (document.getElementById("chooser")) keepNames();
form.addEventListener("input", show);
show();
