// Goes back through the browser's history where that is the same page, as it keeps what was typed.

const link = document.querySelector("a.back");
if (link instanceof HTMLAnchorElement && link.href === document.referrer && history.length > 1) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    history.back();
  });
}
