// Building pages from text. Names only ever become text nodes, so they can't become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @param {string} kind a tag and its classes, as in "p.small.muted"
 * @param {Attributes} attributes
 * @param {...(Child | (Child | Child[])[])} children
 */
export function make(kind, attributes, ...children) {
  const [tag, ...classes] = kind.split(".").filter(Boolean);
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  for (const child of children.flat(2)) if (child) element.append(child);
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** What the template handed over. @param {string} id */
export const given = (id) => JSON.parse(byId(id).textContent || "");

/** @type {WeakMap<Element, string>} */
const painted = new WeakMap();

/**
 * Replace an element's content only if it differs, so that a poll never takes a button from
 * under a thumb. The focus stays on the same control, or else goes to the heading.
 * @param {Element} element
 * @param {...(Child | (Child | Child[])[])} children
 */
export function paint(element, ...children) {
  const fresh = make("div", {}, ...children);
  if (fresh.innerHTML === painted.get(element)) return;
  painted.set(element, fresh.innerHTML);
  const focused = document.activeElement;
  element.textContent = "";
  element.append(...fresh.childNodes);
  if (!focused || focused.isConnected) return;
  const same = [...element.querySelectorAll("a, button:enabled")].find(
    (each) => purpose(each) === purpose(focused),
  );
  const next = same || element.closest("section, main")?.querySelector("h2[tabindex]");
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** @param {Element} control */
function purpose(control) {
  const named = ["data-keep", "data-do", "href"].map((name) => control.getAttribute(name));
  return named.find(Boolean) || control.textContent;
}

/**
 * A button that carries what it does, so that equal markup means an equal button.
 * @param {string} classes as in ".primary.big"
 * @param {object} action
 * @param {...(Child | Child[])} children
 */
export function button(classes, action, ...children) {
  const attributes = { type: "button", "data-do": JSON.stringify(action) };
  return make(`button${classes}`, attributes, ...children);
}

/**
 * @param {Element} area
 * @param {(action: any, button: HTMLElement) => void} act
 */
export function onAction(area, act) {
  area.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    if (pressed?.dataset.do) act(JSON.parse(pressed.dataset.do), pressed);
  });
}
