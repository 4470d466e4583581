"""Share on phones that have less and less, and the noticeboard's one sheet of paper."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.large_text import large_text_flaws
from tests.support.nights import Evening, full_names
from tests.support.qr import read_qr_code

# What a tap sends, or what a copy takes.
SHARES = "navigator.share = async data => { window.sent = data }"
REFUSES = "navigator.share = async () => { throw new DOMException('', 'NotAllowedError') }"
NOTES_COPIES = """document.addEventListener("copy", () => {
    const field = document.activeElement;
    window.copied = field.value.slice(field.selectionStart, field.selectionEnd);
})"""


def club_with(server, name, cards):
    league = server.make_league(name, kind="weekly")
    api = server.client(league["organiser_key"])
    night = Evening(api, league["slug"], 0, name=name, day="2025-03-04")
    rows = [{"player": who, "points": points, "lone_marches": 1} for who, points in cards]
    night.do("totals/", {"rows": rows}, "PUT")
    night.do("finish/")
    server.standings(league)
    return f"{night.page}recap/"


@pytest.fixture(scope="module")
def recap(server):
    return club_with(server, "Friday Club", zip(full_names(24), range(70, 0, -1), strict=False))


def test_share_sends_the_text_and_else_copies_it(open_page, recap):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(recap)
    text = page.locator("textarea").input_value()
    assert "Winner: Ahmed Diaz (70 points)" in text
    assert text.endswith(recap)
    assert_accessible(page)
    assert not large_text_flaws(page, full_names(5))
    page.evaluate(f"() => {{ {SHARES} }}")
    page.get_by_role("button", name="Share").tap()
    assert page.evaluate("window.sent") == {"text": text}
    page.evaluate(f"() => {{ {REFUSES} }}")
    page.get_by_role("button", name="Share").tap()
    expect(page.locator("#shared")).to_contain_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()") == text


def test_share_copies_on_plain_http_and_stays_in_view(open_page, recap):
    page = open_page("small", lan=True)
    page.goto(recap)
    assert not page.evaluate("Boolean(navigator.share || navigator.clipboard)")
    page.evaluate(NOTES_COPIES)
    page.get_by_role("button", name="Share").tap()
    expect(page.locator("#shared")).to_contain_text("Copied")
    expect(page.locator("#shared")).to_be_in_viewport()
    assert page.evaluate("window.copied") == page.locator("textarea").input_value()
    page.evaluate("() => { document.execCommand = () => false }")
    page.get_by_role("button", name="Share").tap()
    expect(page.locator("textarea")).to_be_in_viewport()
    assert_fits(page)


def test_the_noticeboard_splits_no_name_to_make_its_type_larger(open_page, server):
    names = ["Marguerite Thibodeau", "Dorothy Vandenberg", "Walt", "Bea"]
    path = club_with(server, "Small", [(name, 174 - at) for at, name in enumerate(names)])
    page = open_page("desktop")
    page.goto(f"{path}print/")
    page.emulate_media(media="print")
    heights = "all => all.map(it => it.offsetHeight)"
    as_printed = page.locator(".sheet th").evaluate_all(heights)
    never_split = "all => all.forEach(it => it.style.wordBreak = it.style.overflowWrap = 'normal')"
    page.locator(".sheet th").evaluate_all(never_split)
    assert page.locator(".sheet th").evaluate_all(heights) == as_printed


def test_the_noticeboard_is_one_page_with_nothing_cut_off(open_page, server, recap):
    crowd = [(f"{name} {end}", 50) for name in full_names(100) for end in ("Senior", "Junior")]
    long = [(f"{name} Wolfeschlegelsteinhausen " * 2, at) for at, name in enumerate(full_names(12))]
    page = open_page("desktop")
    for path, least in (
        (recap, 24),
        (club_with(server, "All level", crowd), 4),
        (club_with(server, "The Worshipful Company of Euchre Players " * 2, long), 2),
    ):
        page.goto(f"{path}print/")
        page.emulate_media(media="screen")
        assert not large_text_flaws(page)
        page.reload()
        page.emulate_media(media="print")
        sheet = page.locator(".sheet")
        assert sheet.evaluate("it => it.scrollHeight - it.clientHeight") == 0
        assert page.locator("section").first.locator("tr").count() >= least
        for paper in ("Letter", "A4"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
    assert read_qr_code(page.locator(".qr").evaluate("it => it.outerHTML")).endswith(path)
