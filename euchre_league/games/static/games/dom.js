// Building pages from text. Names only ever become text nodes, so they can't become markup.

/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined>} Attributes */

/**
 * @param {string} kind a tag and its classes, as in "p.small.muted"
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function make(kind, attributes, ...children) {
  const [tag, ...classes] = kind.split(".").filter(Boolean);
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) element.setAttribute(name, String(value));
  }
  for (const child of children.flat()) if (child) element.append(child);
  return element;
}

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** What the template handed over. @param {string} id */
export const given = (id) => JSON.parse(byId(id).textContent || "");

/**
 * Replace an element's content only if it differs, so that a poll never takes a button from
 * under a thumb, or the focus from a screen reader.
 * @param {Element} element
 * @param {...(Child | Child[])} children
 */
export function paint(element, ...children) {
  const fresh = make("div", {}, ...children);
  if (fresh.innerHTML === element.innerHTML) return;
  element.textContent = "";
  element.append(...fresh.childNodes);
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
 * @param {(action: any, button: HTMLElement, event: MouseEvent) => void} act
 */
export function onAction(area, act) {
  area.addEventListener("click", (event) => {
    const pressed = /** @type {Element} */ (event.target).closest("button");
    if (pressed?.dataset.do)
      act(JSON.parse(pressed.dataset.do), pressed, /** @type {MouseEvent} */ (event));
  });
}
