// Fills a preset's rules into the form, where they can be changed before saving.

import { byId } from "./dom.js";

const select = /** @type {HTMLSelectElement} */ (byId("id_preset"));
// With no name it isn't sent, so the server reads the fields as they then are.
select.removeAttribute("name");
select.addEventListener("change", () => {
  const { inputs, summary } = select.selectedOptions[0].dataset;
  const values = JSON.parse(inputs || "{}");
  byId("preset-summary").textContent = summary || "";
  for (const input of select.form?.querySelectorAll("input") || []) {
    if (!(input.name in values)) continue;
    const value = values[input.name];
    if (input.type === "radio") input.checked = input.value === value;
    else if (input.type === "checkbox") input.checked = Boolean(value);
    else input.value = value;
  }
  const variant = select.form?.querySelector("[name=variant]:checked");
  variant?.dispatchEvent(new Event("change", { bubbles: true }));
});
