// Keeps the part of a page marked `data-live` fresh, and its clock ticking by the server's time.

const POLL_MS = 3000;
const PATIENCE_MS = 15000;
const region = document.querySelector("[data-live]");
let serverAhead = Number(region?.getAttribute("data-now")) - Date.now() / 1000;
let etag = "";
let shown = "";
let pressed = false;

function tick() {
  for (const clock of document.querySelectorAll("[data-ends]")) {
    const ends = Number(clock.getAttribute("data-ends"));
    const left = Math.ceil(ends - Date.now() / 1000 - serverAhead);
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    const text = left > 0 ? time : clock.getAttribute("data-over");
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("running-out", left <= 60);
  }
}

/**
 * Swap in new content, leaving open what was open and the focus where it was.
 * @param {Element} part
 * @param {string} html
 */
function redraw(part, html) {
  const open = [...part.querySelectorAll("details[open]")].map((each) => each.id);
  const stops = () => [...part.querySelectorAll("a, button, summary, [tabindex]")];
  const focused = stops().find((each) => each === document.activeElement)?.textContent;
  const scrolled = part.querySelector(".table")?.scrollLeft ?? 0;
  part.innerHTML = shown = html;
  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  const same = stops().find((each) => each.textContent === focused);
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
  part.querySelector(".table")?.scrollTo(scrolled, 0);
  tick();
  part.dispatchEvent(new Event("redrawn", { bubbles: true }));
  const onward = part.querySelector("[data-go]")?.getAttribute("href");
  if (onward) location.replace(onward);
}

/**
 * What stands around the live part is never redrawn, so it comes in both versions.
 * @param {string | null} finished
 */
function showWhatFits(finished) {
  for (const each of document.querySelectorAll("[data-if-finished]")) {
    each.toggleAttribute("hidden", each.getAttribute("data-if-finished") !== finished);
  }
}

/** @param {Element} part */
async function refresh(part) {
  const address = new URL(location.href);
  address.searchParams.set("live", part.getAttribute("data-live") ?? "");
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const headers = new Headers(etag ? { "If-None-Match": etag } : {});
  const answer = await fetch(address, { headers, cache: "no-store", signal: patience.signal });
  // The night is gone, or the key is: the page itself says which.
  if ([403, 404].includes(answer.status)) return location.replace(location.href.split("#")[0]);
  if (!answer.ok && answer.status !== 304) throw new Error(answer.statusText);
  serverAhead = Number(answer.headers.get("Server-Time")) - Date.now() / 1000;
  if (answer.status === 304) return;
  const html = await answer.text();
  // Never from under a finger, or while someone types. The next poll brings it again.
  if (pressed || (part.contains(document.activeElement) && document.activeElement?.matches("input"))) return;
  etag = answer.headers.get("ETag") ?? "";
  showWhatFits(answer.headers.get("Night-Finished"));
  if (html !== shown) redraw(part, html);
}

/** @param {Element} part */
async function poll(part) {
  if (!document.hidden) {
    const reached = await refresh(part).then(
      () => true,
      () => false,
    );
    document.querySelector("[data-offline]")?.toggleAttribute("hidden", reached);
  }
  setTimeout(poll, POLL_MS, part);
}

if (region) {
  for (const name of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(name, () => (pressed = name === "pointerdown"));
  }
  tick();
  setInterval(tick, 250);
  setTimeout(poll, POLL_MS, region);
}
