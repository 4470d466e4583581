// The grid of paper scores, by keyboard: Enter and the arrows go from score to score.

const form = document.querySelector("[data-grid]");
const scores = [...document.querySelectorAll("input")].filter((each) => "score" in each.dataset);
const save = form?.querySelector("button");

/** @param {HTMLInputElement | undefined} field */
function visit(field) {
  field?.focus();
  field?.select();
  field?.scrollIntoView({ block: "center" });
}

form?.addEventListener("keydown", (event) => {
  const field = event.target;
  if (!(event instanceof KeyboardEvent && field instanceof HTMLInputElement)) return;
  if (!["Enter", "ArrowDown", "ArrowUp"].includes(event.key)) return;
  event.preventDefault();
  const after = (/** @type {Node} */ other) =>
    field.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING;
  if (event.key === "ArrowUp" || event.shiftKey) {
    visit(scores.filter((each) => each !== field && !after(each)).pop());
  } else if (scores.some(after)) {
    visit(scores.find(after));
  } else if (event.key === "Enter") {
    save?.click();
  }
});

// On a phone, a keyboard that came up unasked would hide the page.
const refused = scores.find((each) => each.hasAttribute("aria-invalid"));
if (refused) visit(refused);
else if (!location.hash && matchMedia("(pointer: fine)").matches) scores.find((each) => !each.value)?.focus();
