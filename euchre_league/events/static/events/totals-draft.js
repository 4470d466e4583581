// Keeps the totals that are typed but not yet saved, so that a reload or a lost connection loses none.

/** @typedef {{ id: string, rows: Record<string, string>[] }} Draft */

/** @param {Element} row */
const inputsOf = (row) => [...row.querySelectorAll("input")].filter((each) => each.type !== "radio");

/** @param {HTMLInputElement} input */
const kindOf = (input) => input.name.split("-")[1];

/** Whether the row holds something that the server has not stored. @param {Element} row */
export const isUnsaved = (row) =>
  row.classList.contains("refused") || inputsOf(row).some((each) => each.type !== "hidden" && each.value !== each.defaultValue);

/** @param {HTMLFormElement} form */
const storageKey = (form) => `totals:${form.dataset.totals}`;

/** Store the unsaved rows under a new id, which the form sends. @param {HTMLFormElement} form */
export function keepDraft(form) {
  const id = Math.random().toString(36).slice(2, 12);
  const rows = [...form.querySelectorAll("[data-row]")].filter(isUnsaved).map((row) => ({
    row: row.getAttribute("data-row") ?? "",
    player: row.querySelector("[data-name]")?.getAttribute("data-name") ?? "",
    ...Object.fromEntries(inputsOf(row).map((each) => [kindOf(each), each.value])),
  }));
  form.querySelector("[name=draft]")?.setAttribute("value", id);
  try {
    if (rows.length) localStorage.setItem(storageKey(form), JSON.stringify({ id, rows }));
    else localStorage.removeItem(storageKey(form));
    return true;
  } catch {
    return false;
  }
}

/**
 * Put a stored draft back, unless this page is the server's answer to it.
 * @param {HTMLFormElement} form
 * @param {(name: string) => Element} rowFor Gives a row for a name that has no row of its own.
 * @returns {boolean} Whether anything was put back.
 */
export function restoreDraft(form, rowFor) {
  /** @type {Draft | null} */
  let draft = null;
  try {
    draft = JSON.parse(localStorage.getItem(storageKey(form)) ?? "null");
  } catch {
    // A browser that stores nothing has nothing to put back.
  }
  if (!draft || draft.id === form.dataset.saved) return false;
  const rows = draft.rows.map((typed) => {
    const own = typed.player ? form.querySelector(`[data-row="${typed.row}"]`) : null;
    const values = /** @type {Record<string, string>} */ ({ name: typed.player, ...typed });
    const row = own ?? rowFor(values.name);
    // The old `seen` goes back too, so that a total changed meanwhile is not overwritten unasked.
    for (const input of inputsOf(row)) input.value = values[kindOf(input)] ?? input.value;
    return row;
  });
  return rows.some(isUnsaved);
}
