// Shows only the chosen variant's house rules. Without scripts, each variant has its own fold.

for (const form of document.querySelectorAll("[data-rules-form]")) {
  let edited = false;
  const show = () => {
    const chosen = form.querySelector("[name=variant]:checked")?.getAttribute("value");
    for (const fold of form.querySelectorAll("details")) {
      fold.hidden = fold.dataset.variant !== chosen;
      // The browser would refuse to send the form for a bad number that nobody can see.
      for (const input of fold.querySelectorAll("input")) input.disabled = fold.hidden;
    }
    for (const line of form.querySelectorAll("p")) {
      line.hidden = edited || line.dataset.usual !== chosen;
    }
  };
  form.addEventListener("change", ({ target }) => {
    edited = edited || Boolean(/** @type {Element} */ (target).closest("details"));
    show();
  });
  show();
}
