// Keeps the part of a page marked `data-live` fresh. docs/look.md says how a page asks for it.

const POLL_MS = 3000;
const PATIENCE_MS = 15000;
const region = document.querySelector("[data-live]");
/** With a stamp the server sends the whole page again. Without one, `?live=` asks for the part. */
const stamp = region?.getAttribute("data-stamp");
let etag = stamp ?? "";
let shown = "";
let pressed = false;
let edited = false;
let sentAt = -Infinity;

/** @param {Element} details */
const nameOf = (details) => details.id || details.querySelector("summary")?.textContent;

/**
 * Swap in new content, leaving open what was open and the focus where it was.
 * @param {Element} part
 * @param {string} html
 */
function redraw(part, html) {
  const open = [...part.querySelectorAll("details[open]")].map(nameOf);
  const stops = () => [...part.querySelectorAll("a, button, summary, [tabindex]")];
  const focused = stops().find((each) => each === document.activeElement)?.textContent;
  const scrollers = () => [...part.querySelectorAll(".table, [role=region]")];
  const scrolled = scrollers().map((each) => each.scrollLeft);
  part.innerHTML = shown = html;
  for (const each of part.querySelectorAll("details")) if (open.includes(nameOf(each))) each.open = true;
  const same = stops().find((each) => each.textContent === focused);
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
  scrollers().forEach((each, index) => each.scrollTo(scrolled[index] ?? 0, 0));
  part.dispatchEvent(new Event("redrawn", { bubbles: true }));
  const onward = part.querySelector("[data-go]")?.getAttribute("href");
  if (onward) location.replace(onward);
}

/** @param {Element} part */
const inUse = (part) =>
  pressed || edited || (part.contains(document.activeElement) && document.activeElement?.matches("input, select, textarea"));

/** @param {Element} part */
async function refresh(part) {
  const address = new URL(location.href);
  if (!stamp) address.searchParams.set("live", part.getAttribute("data-live") ?? "");
  const patience = new AbortController();
  setTimeout(() => patience.abort(), PATIENCE_MS);
  const headers = new Headers(etag ? { "If-None-Match": etag } : {});
  const answer = await fetch(address, { headers, cache: "no-store", signal: patience.signal });
  if (!part.isConnected) return;
  // What the page showed has gone or moved, or its key has: the page itself says which.
  const moved = answer.redirected && new URL(answer.url).origin === location.origin;
  if (moved || [403, 404].includes(answer.status)) return location.replace(location.href.split("#")[0]);
  if (!answer.ok && answer.status !== 304) throw new Error(answer.statusText);
  part.dispatchEvent(new CustomEvent("polled", { bubbles: true, detail: answer }));
  if (answer.status === 304) return;
  const text = await answer.text();
  const fresh = stamp ? new DOMParser().parseFromString(text, "text/html").querySelector("[data-stamp]") : null;
  if (stamp && !fresh) throw new Error("Another page answered, such as a hotel's log-in.");
  // Never from under a finger, or while someone types. The next poll brings it again.
  if (inUse(part)) return;
  etag = fresh?.getAttribute("data-stamp") ?? answer.headers.get("ETag") ?? "";
  part.dispatchEvent(new CustomEvent("changed", { bubbles: true, detail: answer }));
  const html = fresh?.innerHTML ?? text;
  if (html !== shown) redraw(part, html);
}

/** @param {Element} part */
function keepFresh(part) {
  let timer = setTimeout(poll, POLL_MS);
  async function poll() {
    if (!part.isConnected) return; // Offline, a page can turn into the table.
    // A whole page would take the message that is meant for the answer to a form.
    const answerIsDue = stamp && Date.now() - sentAt < PATIENCE_MS;
    if (!document.hidden && !answerIsDue) {
      const reached = await refresh(part).then(
        () => true,
        () => false,
      );
      document.querySelector("[data-offline]")?.toggleAttribute("hidden", reached);
    }
    clearTimeout(timer);
    timer = setTimeout(poll, POLL_MS);
  }
  document.addEventListener("visibilitychange", poll);
  addEventListener("submit", () => (sentAt = Date.now()));
  if (stamp) part.addEventListener("input", () => (edited = true));
  for (const name of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(name, () => (pressed = name === "pointerdown"));
  }
}

if (region) keepFresh(region);
