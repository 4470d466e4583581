"""Tables of figures on a small phone with large text, and on a desktop."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible
from tests.support.large_text import large_text_flaws

pytestmark = pytest.mark.sqlite

NAMES = ["Marguerite Featherstonehaugh", "Christopher", "Jean-Sébastien", "Bo"]
WORDS = ["Marguerite", "Featherstonehaugh", "Christopher", "Sébastien"]


def test_a_phone_opens_a_rows_other_figures_with_no_script(open_page, server):
    league = server.make_league()
    api, home = server.client(league["organiser_key"]), f"/l/{league['slug']}/"
    for game in ({"final": [10, 4]}, {"final": [6, 6], "time_called": True}):
        api.call("POST", f"leagues/{league['slug']}/games/", {"players": NAMES, **game})
    ids = {row["player"]["name"]: row["player"]["id"] for row in server.standings(league)}

    phone = open_page("small", js=False)
    phone.goto(home)
    row = phone.locator(f'tr[data-player="{ids[NAMES[0]]}"]')
    expect(row.locator(".main")).to_have_text("1 and 1 tie", use_inner_text=True)
    expect(row.locator("dd:visible")).to_have_count(0)
    row.locator("summary").tap(position={"x": 5, "y": 5})
    expect(row.locator("dt:text('Points scored') + dd:visible")).to_have_text("16")
    phone.get_by_text("Put in another order").tap()
    phone.locator(".sort-by").get_by_text("Points given up").tap()
    expect(phone.locator("tbody .main")).to_have_text(["16", "16", "10", "10"])
    row.get_by_role("link").tap()
    expect(phone.locator("h1")).to_have_text(NAMES[0])

    french = open_page("phone", french=True)
    for path in ("", "pairs/", f"head-to-head/?one={ids[NAMES[0]]}&other={ids[NAMES[1]]}"):
        french.goto(home + path)
        french.evaluate("document.querySelectorAll('.rest details').forEach(d => d.open = true)")
        assert large_text_flaws(french, WORDS) == []
    french.goto(home)
    assert_accessible(french, ["light"])

    french.set_viewport_size({"width": 1280, "height": 800})
    expect(french.get_by_role("columnheader", name="Points marqués")).to_be_visible()
    expect(french.locator(".rest:visible")).to_have_count(0)
