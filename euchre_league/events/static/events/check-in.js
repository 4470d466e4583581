// Check-in by tap with no wait: a name lights at once, and taps are sent in order behind it.

// A second tap on one name within this time is a double tap, and not a change of mind.
const DOUBLE_TAP_MS = 700;
const form = document.querySelector("[data-roster]");
const filter = document.querySelector("[data-filter]");
const error = document.querySelector("[data-error]");
const buttons = [...(form?.querySelectorAll("button") ?? [])];
/** Who the server last said is here. */
let here = buttons.filter((button) => button.name === "leave").map((button) => button.value);
let queue = Promise.resolve();
let waiting = 0;
form?.setAttribute("data-scripted", "");

/**
 * @param {HTMLButtonElement} button
 * @param {boolean} isHere
 */
function show(button, isHere) {
  button.name = isHere ? "leave" : "arrive";
  button.setAttribute("aria-pressed", String(isHere));
}

/** @param {FormData} body */
async function send(body) {
  let problem = error?.getAttribute("data-lost");
  try {
    const headers = { Accept: "application/json" };
    const answer = await (await fetch(location.pathname, { method: "POST", body, headers })).json();
    here = answer.here;
    problem = answer.error;
    for (const each of document.querySelectorAll("[data-summary]")) each.textContent = answer.summary;
    for (const each of document.querySelectorAll("[data-list]")) each.innerHTML = answer.list;
    for (const each of document.querySelectorAll("[data-swaps]")) each.innerHTML = answer.swaps;
    showMatches();
  } catch {
    // Said below, and the name goes back to how it was.
  }
  if (problem && error) {
    error.textContent = problem;
    error.removeAttribute("hidden");
    error.scrollIntoView({ block: "center" });
  }
  if (--waiting === 0) for (const button of buttons) show(button, here.includes(button.value));
}

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

function showMatches() {
  const wanted = filter instanceof HTMLInputElement ? plain(filter.value.trim()) : "";
  for (const each of [...buttons, ...document.querySelectorAll("[data-name]")]) {
    const name = each.getAttribute("data-name") ?? each.textContent ?? "";
    each.toggleAttribute("hidden", !plain(name).includes(wanted));
  }
}

for (const button of buttons) {
  let tappedAt = -Infinity;
  button.addEventListener("click", (event) => {
    event.preventDefault();
    const isRepeat = event.timeStamp - tappedAt < DOUBLE_TAP_MS;
    tappedAt = event.timeStamp;
    if (isRepeat) return;
    // Once seats are drawn, a slip of the thumb would move everyone.
    const question = button.name === "leave" && form?.getAttribute("data-ask");
    if (question && !confirm(`${button.textContent}\n${question}`)) return;
    const body = new FormData(button.form ?? undefined);
    body.set(button.name, button.value);
    show(button, button.name === "arrive");
    if (waiting++ === 0) error?.setAttribute("hidden", "");
    queue = queue.then(() => send(body));
  });
}

// Leaving would drop the taps that have not gone yet.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a, button:not([aria-pressed])");
  if (!waiting || !(link instanceof HTMLElement)) return;
  event.preventDefault();
  queue.then(() => error?.hasAttribute("hidden") && link.click());
});

if (filter instanceof HTMLInputElement) {
  filter.hidden = false;
  filter.addEventListener("input", showMatches);
  // Enter would otherwise press the first name of the roster, whoever that is.
  filter.addEventListener("keydown", (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    const matches = buttons.filter((button) => !button.hidden);
    if (matches.length !== 1) return;
    if (matches[0].name === "arrive") matches[0].click();
    filter.select();
  });
}
