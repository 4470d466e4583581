// Moves an import's progress bar, and shows the next page once this stage is over.

const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress[data-watch]"));

async function look() {
  try {
    const answer = await fetch(bar.dataset.watch || "");
    if (answer.status < 500) {
      const made = await answer.json();
      if (made.stage !== bar.dataset.stage) {
        location.reload();
        return;
      }
      if (made.stage !== "reading") bar.value = 100 * made.progress;
    }
  } catch {
    // The connection may come back, and the import goes on meanwhile.
  }
  setTimeout(look, 1000);
}

setTimeout(look, 300);
