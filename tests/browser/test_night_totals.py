"""A club's week from paper: check-in, fees, and the cards typed from the keyboard alone."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_accessible, assert_fits
from tests.support.nights import Evening, full_names
from tests.support.table import take_key

pytestmark = pytest.mark.sqlite


@pytest.fixture
def week(server):
    """Tonight's empty night and the organiser's key, in a club that had ten players last week."""
    league = server.make_league("Legion Hall")
    api = server.client(league["organiser_key"])
    Evening(api, league["slug"], full_names(10), day="2026-01-02")
    night = Evening(api, league["slug"], 0, day="2026-01-09")
    return night, league["organiser_key"]


def type_in(page, *entries):
    for each in entries:
        page.keyboard.type(each)
        page.keyboard.press("Enter")


def test_cards_are_typed_by_keyboard_and_survive_a_reload_and_a_refusal(week, open_page, faults):
    night, key = week
    page = open_page("desktop")
    faults.allow("400")
    take_key(page, key)
    page.goto(f"{night.page}totals/")
    expect(page.locator("#whose")).to_be_focused()
    type_in(page, "yv", "61", "2", "hank", "5o", "", "Zed Roy", "47", "")
    type_in(page, "", "54", "1", "", "5", "", "58")
    page.reload()
    expect(page.get_by_text("What you typed last time is back")).to_be_visible()
    expect(page.locator("[data-sum=points]")).to_have_text("225")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("1 row is not saved")).to_be_visible()
    expect(page.get_by_label("Hank Diaz, Points")).to_be_focused()
    expect(page.locator(".doubtful")).to_contain_text("Christopher")
    assert list(night.points.values()) == [61, 58, 54, 47, 5]
    assert_accessible(page)
    page.set_viewport_size({"width": 320, "height": 640})
    assert_fits(page)

    page.goto(f"{night.page}totals/")
    expect(page.get_by_label("Hank Diaz, Points")).to_have_value("5o")
    page.get_by_label("Hank Diaz, Points").fill("50")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_text("The totals are saved.")).to_be_visible()
    expect(page.get_by_text("What you typed last time is back")).to_be_hidden()
    page.get_by_role("button", name="End the night").click()
    expect(page.locator(".prizes .felt")).to_contain_text("Yvonne Diaz")
    assert (night.points["Hank Diaz"], night.rows["Ahmed Diaz"]["lone_marches"]) == (50, 1)


def test_check_in_takes_last_weeks_people_a_scanned_code_and_the_fees(week, server, open_page):
    night, key = week
    server.python(
        "from euchre_league.events.models import Night\n"
        f"Night.objects.filter(pk={night.id}).update(purse={{'fee': 500, 'payouts': [100]}})"
    )
    page, player = open_page("phone"), open_page("small")
    take_key(page, key)
    page.goto(f"{night.page}players/")
    page.get_by_text("Let players check themselves in").click()
    page.get_by_role("button", name="Turn it on").click()
    player.goto(page.get_by_label("Link: Check in here").input_value())
    page.get_by_role("button", name="The same people as last week").click()
    expect(page.locator("[data-summary]")).to_contain_text("10 here")
    player.get_by_label("Your name").fill("Zed")
    player.get_by_role("button", name="Check me in").click()
    expect(player.get_by_text("Zed, you are checked in.")).to_be_visible()
    assert_accessible(player)
    assert_fits(player)
    expect(page.locator("[data-summary]")).to_contain_text("11 here", timeout=15_000)
    page.get_by_role("button", name="Zed, Paid").click()
    page.get_by_role("button", name="Hank Diaz, Paid").dblclick()
    expect(page.locator("[data-fees]")).to_have_text("2 of 11 paid, $10")
    assert_accessible(page)
    assert_fits(page)
    page.get_by_role("button", name="Everyone here has paid").click()
    expect(page.locator("[data-fees]")).to_have_text("11 of 11 paid, $55")
