"""What goes wrong with a page on a 360 px phone whose text is twice the usual size."""

WIDTH = 360
# A word wider than the screen has to break somewhere. It may, once it has had this much room.
ROOM = 220

FLAWS = """([names, room]) => {
    const flaws = new Set(), root = document.documentElement, screen = root.clientWidth;
    const place = (element) => [element.parentElement, element]
        .map((each) => [each.localName, ...each.classList].join(".")).join(" > ");
    const frames = (element) => element === document.body ? [] : [
        ...(getComputedStyle(element).overflowX === "visible" ? [] : [element]),
        ...frames(element.parentElement)];
    const lineWidth = (element) => {
        const {display, paddingLeft, paddingRight} = getComputedStyle(element);
        return display === "inline" ? lineWidth(element.parentElement)
            : element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    };
    root.style.fontSize = "200%";
    dispatchEvent(new Event("resize"));

    if (root.scrollWidth > screen) flaws.add(`${root.scrollWidth} px wide`);
    for (const box of document.body.querySelectorAll(":not(input, textarea, select)")) {
        const scrolls = /auto|scroll/.test(getComputedStyle(box).overflowX);
        if (scrolls && box.scrollWidth > box.clientWidth + 1)
            flaws.add(`${place(box)} scrolls sideways`);
    }

    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let text; (text = texts.nextNode()); ) {
        const element = text.parentElement;
        if (!text.data.trim() || !element.checkVisibility({visibilityProperty: true})) continue;
        const edges = frames(element).map((each) => each.getBoundingClientRect());
        const isUnseen = edges.some((edge) => Math.min(edge.width, edge.height) <= 1);
        if (isUnseen || element.closest("pre, textarea")) continue;
        // The table is one screen and a player's card is paper: a very long name can't fit them.
        if (element.closest("#play, .at-table .top, .player-card td") && text.length > 15) continue;
        for (const {0: word, index} of text.data.matchAll(/[\\p{L}\\d]{2,}/gu)) {
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            const pieces = [...range.getClientRects()].filter((piece) => piece.width);
            const lines = new Set(pieces.map((piece) => Math.round(piece.bottom)));
            if (lines.size > 1 && lineWidth(element) < room)
                flaws.add(`"${word}" is split in ${place(element)}`);
            const {left, right, top, bottom} = range.getBoundingClientRect();
            const middle = (top + bottom) / 2;
            if (!edges.length && (right > screen + 1 || left < -1))
                flaws.add(`"${word}" is off the screen in ${place(element)}`);
            if (names.includes(word) && edges.some((edge) => right > edge.right + 1
                    || left < edge.left - 1 || middle > edge.bottom))
                flaws.add(`"${word}" is clipped in ${place(element)}`);
        }
    }
    root.style.fontSize = "";
    return [...flaws];
}"""


def large_text_flaws(page, names=()):
    """Sideways scrolling, any word that is split, and any word of `names` that is cut short."""
    size = page.viewport_size
    page.set_viewport_size({"width": WIDTH, "height": 740})
    found = page.evaluate(FLAWS, [list(names), ROOM])
    page.set_viewport_size(size)
    return [f"at 200%: {each}" for each in found]
