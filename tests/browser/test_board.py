"""The board for the TV."""

import pytest
from playwright.sync_api import expect

from tests.support.nights import Evening, full_names

pytestmark = pytest.mark.sqlite

TV = {"viewport": {"width": 1920, "height": 1080}}
SHOWN = "[data-page]:not([hidden])"
LONGEST = "Maximiliana Wolfeschlegelsteinhausenberg"
UNREADABLE = """lines => lines.filter(line =>
    line.scrollWidth > line.clientWidth
    || line.getBoundingClientRect().bottom > innerHeight
    || parseFloat(getComputedStyle(line).fontSize) < (line.textContent.length > 25 ? 24 : 44)
).map(line => line.textContent)"""


def open_board(open_page, server, names, **settings):
    league = server.make_league()
    night = Evening(server.client(league["organiser_key"]), league["slug"], names, **settings)
    night.start(1)
    tv = open_page("desktop", **TV)
    tv.clock.install()
    tv.goto(f"{night.page}board/")
    return night, tv


@pytest.mark.parametrize(("players", "pages"), [(32, 2), (100, 5)])
def test_it_turns_its_own_pages_and_shows_every_name_whole(open_page, server, players, pages):
    names = [LONGEST, *full_names(players - 1)]
    _night, tv = open_board(open_page, server, names)
    tv.clock.pause_at(tv.evaluate("Date.now()") / 1000 + 1)
    tv.get_by_role("button", name="Next page").click()
    shown = []
    for _page in range(pages):
        lines = tv.locator(f"{SHOWN} [data-fit]")
        assert lines.evaluate_all(UNREADABLE) == []
        shown += lines.all_inner_texts()
        tv.clock.fast_forward(9000)
    assert sorted(shown) == sorted(names)


def test_it_follows_the_clock_the_scores_and_the_prizes(open_page, server):
    night, tv = open_board(open_page, server, 8, round_minutes=20)
    expect(tv.get_by_role("timer")).to_contain_text("19:")
    night.score(1, [9, 5])
    night.do("rounds/1/call-time/")
    tv.clock.fast_forward(3000)
    expect(tv.locator(".clock")).to_have_text("Time!")
    expect(tv.locator(".tables li").first).to_contain_text("Ana Cy 9 Bo Di 5")
    expect(tv.locator(".lines li").first).to_have_text("1Ana9")
    expect(tv.locator(".scan")).to_have_text("Where do I sit?", use_inner_text=True)
    night.do("finish/?anyway=true")
    tv.clock.fast_forward(3000)
    expect(tv.locator(f"{SHOWN} .winners > div").first).to_have_text("First placeAna, Cy9")
    expect(tv.locator(".scan")).to_have_text("See the results", use_inner_text=True)
