// Seating players by tap: a name goes to the first empty seat, and a second tap frees the seat.

import { byId } from "./dom.js";

const table = byId("seats");
const form = /** @type {HTMLFormElement} */ (table.closest("form"));
const roster = document.getElementById("roster");
const seats = () => [...table.querySelectorAll("input")].slice(0, Number(table.dataset.seats));
/** @param {string | null} name */
const seatOf = (name) =>
  seats().find((seat) => seat.value.trim().toLowerCase() === name?.toLowerCase());

/** A variant has its own number of seats and sides. */
function followVariant() {
  const name = form.querySelector("[name=variant]:checked")?.getAttribute("value");
  const variant = form.querySelector(`[data-variant="${name}"]`);
  if (!(variant instanceof HTMLElement)) return;
  table.dataset.seats = variant.dataset.seats;
  for (const [kind, count] of [
    ["seat", variant.dataset.seats],
    ["side", variant.dataset.sides],
  ]) {
    for (const field of form.querySelectorAll(`[data-${kind}]`)) {
      field.toggleAttribute("hidden", Number(field.getAttribute(`data-${kind}`)) >= Number(count));
    }
  }
  const fourth = form.querySelector("[name=first_dealer][value='3']")?.closest("label");
  fourth?.toggleAttribute("hidden", seats().length < 4);
}

/** In a new game, "Side of seat 1" becomes "Ana & Cy" once they sit. */
function followNames() {
  const names = seats().map((seat) => seat.value.trim());
  const sides = (names.length % 2 ? [[0], [1], [2]] : [[0, 2], [1, 3]]).map((side) =>
    side.every((seat) => names[seat]) ? side.map((seat) => names[seat]).join(" & ") : "",
  );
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
  followVariant();
  if (form.hasAttribute("data-names-follow")) followNames();
  for (const player of roster?.querySelectorAll("button") || []) {
    player.setAttribute("aria-pressed", String(Boolean(seatOf(player.textContent))));
  }
}

roster?.addEventListener("click", ({ target }) => {
  const name = /** @type {Element} */ (target).closest("button")?.textContent;
  if (!name) return;
  const taken = seatOf(name);
  const seat = taken || seats().find((each) => !each.value.trim());
  if (seat) seat.value = taken ? "" : name;
  show();
});
roster?.removeAttribute("hidden");
form.addEventListener("input", show);
show();
