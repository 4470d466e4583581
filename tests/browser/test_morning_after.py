"""A league of 200, one with a 40-character name, read as its players would."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_fits
from tests.support.figures import BELOW_ZERO

pytestmark = pytest.mark.sqlite

LONG = "Wilhelmina-Marguerite " + "W" * 18


@pytest.fixture(scope="module")
def league(server):
    league, names = server.make_league(), [LONG, *(f"Player {n}" for n in range(1, 200))]
    with server.client(league["scorekeeper_key"]) as client:
        for first in (*range(0, 200, 4), 0):
            game = BELOW_ZERO | {"players": names[first : first + 4]}
            client.call("POST", f"leagues/{league['slug']}/games/", game)
    assert len(server.standings(league)) == 200
    return league


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_from_the_standings_to_a_player_a_rival_and_a_record_game(open_page, league, size):
    page = open_page(size, js=size == "desktop")

    def follow(name, heading):
        page.locator("main").get_by_role("link", name=name, exact=True).first.click()
        expect(page.locator("h1")).to_have_text(heading)
        assert_fits(page)

    page.goto(f"/l/{league['slug']}/")
    expect(page.locator("tbody tr")).to_have_count(200)
    assert_fits(page)
    page.locator("tbody tr").first.scroll_into_view_if_needed()
    # A long name leaves room for the figure that ranks.
    expect(page.locator("tbody tr").first.locator(".num").first).to_be_in_viewport(ratio=1)
    page.locator("tbody a").get_by_text(LONG).click()
    expect(page.get_by_role("img", name="Rating over time, from 1510")).to_be_visible()
    assert_fits(page)
    follow("Player 1", "Head-to-head")
    expect(page.locator(".duel")).to_contain_text("Wins in 2 games against each other.")
    follow("Partners", "Partner grid")
    shown = ".partner-grid .ahead" if size == "desktop" else ".figures summary"
    expect(page.locator(shown).first).to_be_visible()
    follow("Records", "Records")
    page.locator(".tile", has_text="below zero").locator(".when a").click()
    expect(page.get_by_role("img", name="The score after each hand")).to_contain_text("−5")
    assert_fits(page)
