// The sheet of totals, by keyboard: Enter goes from box to box, and a typed name finds its row.

import { isUnsaved, keepDraft, restoreDraft } from "./totals-draft.js";

// The server takes 1,000 fields in a form.
const MOST_FIELDS = 990;
const form = /** @type {HTMLFormElement} */ (document.querySelector("[data-totals]"));
const whose = /** @type {HTMLInputElement} */ (form.querySelector("#whose"));
const save = /** @type {HTMLButtonElement} */ (form.querySelector("[data-save]"));
const rows = () => [...form.querySelectorAll("[data-row]")];
/** The row that a typed name led to. Enter then leads back, for the next card. @type {Element | null} */
let found = null;
let isKept = true;

/** @param {Element} row */
const boxesOf = (row) => [...row.querySelectorAll("input")].filter((each) => each.type === "text");
/** @param {Element | undefined} row @param {string} kind */
const box = (row, kind) => row && boxesOf(row).find((each) => each.name.endsWith(`-${kind}`));
/** @param {Element} row */
const isEmpty = (row) => boxesOf(row).every((each) => !each.value.trim());
/** @param {Element} row */
const nameOf = (row) => row.querySelector("[data-name]")?.getAttribute("data-name") ?? box(row, "name")?.value ?? "";
/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase().trim();

/** @param {HTMLInputElement | undefined} field */
function visit(field) {
  field?.focus();
  field?.select();
  field?.scrollIntoView({ block: "center" });
}

/** Return the first empty row for a new name, and keep one more after it. */
function emptyRow() {
  const last = rows().slice(-1)[0];
  if (!isEmpty(last) && form.querySelectorAll("input").length < MOST_FIELDS) {
    const added = /** @type {Element} */ (last.cloneNode(true));
    const prefix = `n${Number(last.getAttribute("data-row")?.slice(1)) + 1}`;
    added.setAttribute("data-row", prefix);
    for (const each of boxesOf(added)) Object.assign(each, { name: each.name.replace(/^n\d+/, prefix), value: "" });
    last.after(added);
  }
  return rows().find((row) => box(row, "name") && isEmpty(row));
}

/** Return the rows whose name has a word that starts with the text. @param {string} text */
function rowsMatching(text) {
  const words = (/** @type {string} */ name) => ` ${plain(name).replace(/-/g, " ")}`;
  return rows().filter((row) => words(nameOf(row)).includes(words(text)));
}

function showMatches() {
  const matches = whose.value.trim() ? rowsMatching(whose.value) : null;
  for (const row of rows()) row.toggleAttribute("hidden", matches !== null && !matches.includes(row));
  for (const heading of form.querySelectorAll(".totals h2")) heading.toggleAttribute("hidden", matches !== null);
}

/** Go to the one row that the typed name means, or start a row for a name that matches none. */
function findRow() {
  const name = whose.value.trim();
  const matches = rowsMatching(name);
  const exact = matches.filter((row) => plain(nameOf(row)) === plain(name));
  const meant = exact.length ? exact : matches;
  if (meant.length > 1) return;
  found = meant[0] ?? emptyRow() ?? null;
  if (!found) return;
  const nameBox = meant.length ? undefined : box(found, "name");
  if (nameBox) nameBox.value = name;
  whose.value = "";
  showMatches();
  visit(box(found, "points"));
  refresh();
}

/** @param {HTMLInputElement} field @param {Element} row */
function goOn(field, row) {
  const [boxes, all] = [boxesOf(row), rows()];
  const next = boxes[boxes.indexOf(field) + 1];
  if (next && !isEmpty(row)) visit(next);
  else if (row === found) visit(whose);
  else if (row === all[all.length - 1] || (box(row, "name") && isEmpty(row))) save.click();
  else visit(boxesOf(all[all.indexOf(row) + 1])[0]);
}

function refresh() {
  emptyRow();
  /** @param {string} kind */
  const numbers = (kind) =>
    rows()
      .map((row) => (box(row, kind)?.value ?? "").trim().replace(",", ".").replace("−", "-").replace("½", ".5"))
      .filter((text) => /^[-+]?\d*\.?\d+$/.test(text))
      .map(Number);
  for (const each of form.querySelectorAll("[data-count]")) each.textContent = String(numbers("points").length);
  for (const each of form.querySelectorAll("[data-sum]")) {
    const sum = numbers(each.getAttribute("data-sum") ?? "").reduce((one, other) => one + other, 0);
    each.textContent = sum.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 2, useGrouping: false });
  }
  form.querySelector("[data-when-saved]")?.toggleAttribute("hidden", rows().some(isUnsaved));
  isKept = keepDraft(form);
}

form.addEventListener("input", (event) => (event.target === whose ? showMatches() : refresh()));

form.addEventListener("keydown", (event) => {
  const field = event.target;
  if (!(field instanceof HTMLInputElement) || field.type === "radio" || event.isComposing) return;
  const row = field.closest("[data-row]");
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  // In a name's box the arrows choose among the suggestions.
  if (event.key !== "Enter" && (!step || field.list)) return;
  event.preventDefault();
  const shown = rows().filter((each) => !each.hasAttribute("hidden"));
  if (event.ctrlKey || event.metaKey) save.click();
  else if (step) visit(box(shown[(row ? shown.indexOf(row) : -1) + step], row ? field.name.split("-")[1] : "points"));
  else if (row) goOn(field, row);
  else if (whose.value.trim()) findRow();
  else visit(boxesOf(shown[0])[0]);
});

// Choosing among several matches by hand ends the search too.
form.addEventListener("focusin", (event) => {
  const row = event.target instanceof Element ? event.target.closest("[data-row]") : null;
  if (row && whose.value) found = row;
  else if (row !== found) found = null;
});
whose.addEventListener("focus", () => {
  whose.value = "";
  showMatches();
});

form.addEventListener("submit", () => (isKept = true));
addEventListener("beforeunload", (event) => {
  if (!isKept && rows().some(isUnsaved)) event.preventDefault();
});

for (const each of form.querySelectorAll("[data-scripted]")) each.removeAttribute("hidden");
/** A refused row that is on the page already is used again. @param {string} name */
const rowFor = (name) => rows().find((row) => row.matches(".refused") && box(row, "name")?.value === name) ?? emptyRow() ?? rows().slice(-1)[0];
form.querySelector("[data-restored]")?.toggleAttribute("hidden", !restoreDraft(form, rowFor));
refresh();

// On a phone, a keyboard that came up unasked would hide the page.
const refused = form.querySelector(".refused");
if (refused) visit(boxesOf(refused).find((each) => each.hasAttribute("aria-invalid")) ?? boxesOf(refused)[0]);
else if (matchMedia("(pointer: fine)").matches) whose.focus();
