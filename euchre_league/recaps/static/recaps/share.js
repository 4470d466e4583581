// Share sends a recap's text through the phone's own menu, or else copies it.
// Plain http has neither that menu nor the clipboard API, so the old copy command comes last.

/**
 * @param {HTMLTextAreaElement} field
 * @returns {boolean} whether the text was copied
 */
function copySelection(field) {
  // An old iPhone selects nothing in a field that is read-only.
  field.readOnly = false;
  field.focus();
  field.setSelectionRange(0, field.value.length);
  field.readOnly = true;
  return document.execCommand("copy");
}

/**
 * @param {HTMLButtonElement} button
 * @param {HTMLDetailsElement} fold
 * @param {HTMLTextAreaElement} field
 * @param {Element} status
 */
function offer(button, fold, field, status) {
  /** @param {boolean} copied */
  function say(copied) {
    status.textContent = button.getAttribute(copied ? "data-copied" : "data-selected");
    fold.open = !copied;
    if (copied) button.focus();
  }

  function copyByCommand() {
    fold.open = true;
    say(copySelection(field));
  }

  // Nothing is awaited before the command, as a browser allows it only during the tap.
  function copy() {
    if (!navigator.clipboard) return copyByCommand();
    navigator.clipboard.writeText(field.value).then(() => say(true), copyByCommand);
  }

  button.hidden = false;
  fold.open = false;
  button.addEventListener("click", () => {
    status.textContent = "";
    if (!navigator.share) return copy();
    // The link is in the text: given both, some apps keep only the link.
    navigator.share({ text: field.value }).catch((error) => {
      if (error.name !== "AbortError") copy();
    });
  });
}

const share = document.querySelector("button[data-share]");
const fold = document.querySelector("details.as-text");
const field = fold && fold.querySelector("textarea");
const status = document.querySelector("#shared");
if (share instanceof HTMLButtonElement && fold instanceof HTMLDetailsElement && field && status) {
  offer(share, fold, field, status);
}
