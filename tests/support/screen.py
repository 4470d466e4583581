"""What a thumb can reach on the page as it stands."""

FLAWS = """() => {
    const flaws = [], root = document.documentElement;
    const tell = (element, flaw) => flaws.push(`${element.textContent.trim()}: ${flaw}`);
    if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight)
        flaws.push(`The page is ${root.scrollWidth} by ${root.scrollHeight}`);
    for (const control of document.querySelectorAll("a:not(.skip), button")) {
        const {left, top, right, bottom, width, height} = control.getBoundingClientRect();
        if (!width) continue;
        const frame = control.closest("#pad")?.getBoundingClientRect();
        const hits = document.elementsFromPoint(left + width / 2, top + height / 2);
        if (Math.min(width, height) < 43.99) tell(control, `${width} by ${height}`);
        if (left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5)
            tell(control, "off the screen");
        else if (!control.contains(hits.find((each) => !each.matches(".cover"))))
            tell(control, "covered");
        if (frame && (top < frame.top || bottom > frame.bottom)) tell(control, "off the felt");
        if (control.scrollHeight > control.clientHeight + 2) tell(control, "overflows");
    }
    for (const figure of document.querySelectorAll(".score, .worth:not(.named) span")) {
        if (figure.scrollWidth > figure.clientWidth) tell(figure, "cut short");
    }
    return flaws;
}"""


def assert_one_thumb(page):
    """No scrolling, every target 44 px or more and in the clear, and no figure cut short."""
    flaws = page.evaluate(FLAWS)
    assert not flaws, f"{page.viewport_size} at {page.get_attribute('#pad', 'data-step')}: {flaws}"
