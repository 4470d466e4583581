// What every page of a night or a competition does. All of them work without it.

import "./live.js";

const RESEND_AFTER_MS = 8000;

/** Show a field marked `data-only-with="name=a|b"` only with those answers, or with an error. */
function showWhatApplies() {
  for (const part of document.querySelectorAll("[data-only-with]")) {
    const [name, values = ""] = (part.getAttribute("data-only-with") ?? "").split("=");
    const chosen = document.querySelector(`[name="${name}"]:checked`);
    const applies = chosen instanceof HTMLInputElement && values.split("|").includes(chosen.value);
    part.toggleAttribute("hidden", !applies && !part.querySelector(".errorlist"));
    // The browser would refuse to send the form for a bad number that nobody can see.
    if (part.matches("[data-house-rules]")) for (const input of part.querySelectorAll("input")) input.disabled = !applies;
  }
}

showWhatApplies();
document.addEventListener("change", showWhatApplies);

// A night keeps its number of hands when another variant is chosen.
const lengths = [...document.querySelectorAll("input")].filter((each) => each.matches("[data-house-rules] [name$=-hands]"));
for (const typed of lengths) {
  typed.addEventListener("input", () => {
    if (typed.value && typed.checkValidity()) for (const other of lengths) other.value = typed.value;
  });
}
for (const rules of document.querySelectorAll("[data-house-rules]")) {
  rules.addEventListener("change", () => rules.querySelector("[data-unusual]")?.remove());
}

function offerPrinting() {
  for (const button of document.querySelectorAll("[data-print][hidden]")) {
    button.removeAttribute("hidden");
    button.addEventListener("click", () => print());
  }
}

offerPrinting();
document.addEventListener("redrawn", offerPrinting);

// A player who scans a code each round should pick their name only once.
const finder = document.querySelector("#finder");
if (finder instanceof HTMLSelectElement) {
  const name = `finder:${finder.form?.action}`;
  try {
    if (finder.value) localStorage.setItem(name, finder.value);
    else finder.value = localStorage.getItem(name) ?? "";
  } catch {
    // A browser that stores nothing asks each time.
  }
}

// The server takes a second tap calmly, but its answer would hide the first one's.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || form.method !== "post" || event.defaultPrevented) return;
  if (form.hasAttribute("aria-busy")) return event.preventDefault();
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), RESEND_AFTER_MS);
});
