// What this phone's table wants asked on every hand. It lasts from game to game.

/** @import { Habits } from "../types" */

/** @type {Habits} */
export const habits = {};

/** @param {() => void} changed */
export function wireHabits(changed) {
  for (const box of document.querySelectorAll("#in-play input")) {
    if (!(box instanceof HTMLInputElement)) continue;
    const name = /** @type {keyof Habits} */ (box.name);
    box.checked = habits[name] = stored(() => localStorage.getItem(`ask-${name}`)) === "true";
    box.addEventListener("change", () => {
      habits[name] = box.checked;
      stored(() => localStorage.setItem(`ask-${name}`, String(box.checked)));
      changed();
    });
  }
}

/** Some browsers refuse storage, and the habit then lasts as long as the page. @param {() => unknown} use */
function stored(use) {
  try {
    return use();
  } catch {
    return null;
  }
}
