// The copy button of a share card. It stays hidden without scripts, where the link can be selected.

/**
 * Copy a field's text. Plain http has no clipboard API, so the old command is the fallback.
 * @param {HTMLInputElement} field
 * @returns {Promise<boolean>} whether the text was copied
 */
async function copy(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  if (navigator.clipboard) {
    const copied = await navigator.clipboard.writeText(field.value).then(
      () => true,
      () => false,
    );
    if (copied) return true;
  }
  return document.execCommand("copy");
}

for (const card of document.querySelectorAll(".share")) {
  const field = card.querySelector("input");
  const button = card.querySelector("button");
  const status = card.querySelector("[role=status]");
  if (!field || !button || !status) continue;
  button.hidden = false;
  button.addEventListener("click", async () => {
    const copied = await copy(field);
    status.textContent = button.getAttribute(copied ? "data-copied" : "data-selected");
    if (copied) button.focus();
  });
}
