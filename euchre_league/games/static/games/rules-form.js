// Shows only the chosen variant's house rules. Without scripts, each variant has its own fold.

for (const form of document.querySelectorAll("[data-rules-form]")) {
  let edited = false;
  const show = () => {
    const variant = form.querySelector("[name=variant]:checked, [name=variant][type=hidden]");
    const chosen = variant?.getAttribute("value");
    const folds = [...form.querySelectorAll("details")].filter((each) => each.dataset.variant);
    for (const fold of folds) {
      fold.hidden = fold.dataset.variant !== chosen;
      // The browser would refuse to send the form for a bad number that nobody can see.
      for (const input of fold.querySelectorAll("input")) input.disabled = fold.hidden;
    }
    for (const line of form.querySelectorAll("[data-usual]")) {
      line.toggleAttribute("hidden", edited || line.getAttribute("data-usual") !== chosen);
    }
  };
  form.addEventListener("change", ({ target }) => {
    edited = edited || Boolean(/** @type {Element} */ (target).closest("details, select"));
    show();
  });
  show();
}
