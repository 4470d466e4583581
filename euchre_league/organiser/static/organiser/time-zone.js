// A new league takes this device's time zone. An old one is only offered it.
const select = document.querySelector("select[name=time_zone]");
const here = Intl.DateTimeFormat().resolvedOptions().timeZone;

if (select instanceof HTMLSelectElement && Array.from(select.options).some((each) => each.value === here)) {
  const offer = document.querySelector("[data-offer-zone]");
  if (select.closest("[data-take-zone]")) {
    select.value = here;
  } else if (offer instanceof HTMLElement && select.value !== here) {
    offer.append(` ${here.replace(/_/g, " ")}`);
    offer.hidden = false;
    offer.addEventListener("click", () => {
      select.value = here;
      offer.hidden = true;
      select.focus();
    });
  }
}
