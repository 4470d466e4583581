// What this phone's table wants asked on every hand. It lasts from game to game.

/** @import { Preferences } from "../types" */

/** @type {Preferences} */
export const preferences = {};

/** @param {() => void} changed */
export function wirePreferences(changed) {
  for (const box of document.querySelectorAll("#in-play input")) {
    if (!(box instanceof HTMLInputElement)) continue;
    const name = /** @type {keyof Preferences} */ (box.name);
    box.checked = preferences[name] = stored(() => localStorage.getItem(`ask-${name}`)) === "true";
    box.addEventListener("change", () => {
      preferences[name] = box.checked;
      stored(() => localStorage.setItem(`ask-${name}`, String(box.checked)));
      changed();
    });
  }
}

/** Some browsers refuse storage, and the preference then lasts as long as the page. @param {() => unknown} use */
function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
