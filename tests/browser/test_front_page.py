"""A member with no key and no script finds their name, and the phone remembers it."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits

pytestmark = pytest.mark.sqlite


def test_a_member_finds_their_name_and_their_row_is_marked(server, open_page):
    league = server.make_league("Kitchen Table", contact="Marg, 555-0142")
    game = {"players": ["Ana", "Zoé Côté", "Cy", "Di"], "final": [10, 3]}
    server.client(league["organiser_key"]).call("POST", f"leagues/{league['slug']}/games/", game)
    server.standings(league)
    page = open_page("small", js=False)
    page.goto(f"/l/{league['slug']}/")
    expect(page.locator(".who-won")).to_have_text("Ana and Cy")
    page.get_by_role("searchbox").fill("cote")
    page.get_by_role("button", name="Find").click()
    page.get_by_role("button", name="Zoé Côté").click()

    later = open_page("small")
    later.context.add_cookies(page.context.cookies())
    later.goto("/")
    later.get_by_role("link", name="Kitchen Table Zoé Côté").click()
    expect(later.locator(".my-card")).to_contain_text("3 out of 4")
    marks = """cells => cells.filter(each => getComputedStyle(each, "::after").content == '"You"')
        .map(each => each.textContent)"""
    assert later.locator("tbody .name").evaluate_all(marks) == ["Zoé Côté"]
    assert_fits(later)
    assert_accessible(later)
    later.get_by_role("button", name="Not me").click()
    expect(later.get_by_role("heading", name="Find my name")).to_be_visible()
    assert later.locator("tbody .name").evaluate_all(marks) == []
