// Moves an import's progress bar, and shows the result once the work is over.

const bar = /** @type {HTMLProgressElement} */ (document.querySelector("progress[data-watch]"));

async function look() {
  try {
    const answer = await fetch(bar.dataset.watch || "");
    if (answer.status < 500) {
      const made = await answer.json();
      if (made.status !== "running" && made.status !== "undoing") {
        location.reload();
        return;
      }
      bar.value = 100 * made.progress;
    }
  } catch {
    // The connection may come back, and the import goes on meanwhile.
  }
  setTimeout(look, 1000);
}

setTimeout(look, 300);
