// Check-in by tap with no wait: a name lights at once, and taps are sent in order behind it.

// A second tap on one name within this time is a double tap, and not a change of mind.
const DOUBLE_TAP_MS = 700;
const POLL_MS = 5000;
const form = document.querySelector("[data-roster]");
const filter = document.querySelector("[data-filter]");
const error = document.querySelector("[data-error]");
const buttons = [...(form?.querySelectorAll("button") ?? [])];
/** Who the server last said is here. */
let here = buttons.filter((button) => button.name === "leave").map((button) => button.value);
const list = document.querySelector("[data-list]");
let listed = list?.innerHTML ?? "";
let taps = 0;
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

/** @param {{ here: string[], summary: string, fees: string, list: string, swaps: string }} answer */
function take(answer) {
  ({ here, list: listed } = answer);
  for (const each of document.querySelectorAll("[data-summary]")) each.textContent = answer.summary;
  for (const each of document.querySelectorAll("[data-fees]")) each.textContent = answer.fees;
  for (const each of document.querySelectorAll("[data-swaps]")) each.innerHTML = answer.swaps;
}

/** Show the names and the ticks as the server last gave them. */
function settle() {
  for (const button of buttons) show(button, here.includes(button.value));
  const focused = list?.querySelector("button:focus")?.getAttribute("value");
  if (list) list.innerHTML = listed;
  showMatches();
  for (const button of list?.querySelectorAll("button") ?? []) if (button.value === focused) button.focus({ preventScroll: true });
}

/** @param {FormData} body */
async function send(body) {
  let problem = error?.getAttribute("data-lost");
  try {
    const headers = { Accept: "application/json" };
    const answer = await (await fetch(location.pathname, { method: "POST", body, headers })).json();
    take(answer);
    problem = answer.error;
  } catch {
    // Said below, and the name goes back to how it was.
  }
  if (problem && error) {
    error.textContent = problem;
    error.removeAttribute("hidden");
    error.scrollIntoView({ block: "center" });
  }
  if (--waiting === 0) settle();
}

/** Send what a button asks, after the taps before it. @param {HTMLButtonElement} button */
function enqueue(button) {
  const body = new FormData(button.form ?? undefined);
  body.set(button.name, button.value);
  taps += 1;
  if (waiting++ === 0) error?.setAttribute("hidden", "");
  queue = queue.then(() => send(body));
}

/** Show who has checked themselves in. An answer that a tap has overtaken is dropped. */
async function poll() {
  const before = taps;
  try {
    const answer = waiting || document.hidden ? null : await (await fetch(`${location.pathname}?live`)).json();
    if (answer && taps === before && answer.list !== listed) {
      take(answer);
      settle();
    }
  } catch {
    // The next one tries again.
  }
  setTimeout(poll, POLL_MS);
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
    enqueue(button);
    show(button, button.name === "arrive");
  });
}

/** When each tick was last tapped, by the player's id, since the list is drawn again meanwhile. */
const tickedAt = new Map();
list?.addEventListener("click", (event) => {
  const tick = event.target instanceof Element && event.target.closest("button[aria-pressed]");
  if (!(tick instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const isRepeat = event.timeStamp - (tickedAt.get(tick.value) ?? -Infinity) < DOUBLE_TAP_MS;
  tickedAt.set(tick.value, event.timeStamp);
  if (isRepeat) return;
  enqueue(tick);
  tick.setAttribute("aria-pressed", String(tick.name === "paid"));
  tick.name = tick.name === "paid" ? "unpaid" : "paid";
});

if (document.querySelector("[data-poll]")) setTimeout(poll, POLL_MS);

/** Find a link or a button again, as the list may have been drawn afresh. @param {HTMLElement} old */
function again(old) {
  const all = /** @type {HTMLElement[]} */ ([...(list?.querySelectorAll("a, button") ?? [])]);
  const target = (/** @type {Element} */ each) => each.getAttribute("href") ?? each.textContent;
  return old.isConnected ? old : all.find((each) => target(each) === target(old));
}

// Leaving would drop the taps that have not gone yet.
document.addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a, button:not([aria-pressed])");
  if (!waiting || !(link instanceof HTMLElement)) return;
  event.preventDefault();
  queue.then(() => error?.hasAttribute("hidden") && again(link)?.click());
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
