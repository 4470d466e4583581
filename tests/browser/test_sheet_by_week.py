"""The sheet by week, on a phone and on paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_paper import read
from tests.support.browser import assert_accessible, assert_fits
from tests.support.nights import full_names

pytestmark = pytest.mark.sqlite

FILL = """
from datetime import date, timedelta
from random import Random
from euchre_league.events import services
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
league, rng, names = League.objects.get(slug={slug!r}), Random(1), {names!r}
for week in range({weeks}):
    day = date(2025, 1, 7) + timedelta(weeks=week)
    night = services.create_night(league, dict(day=day), Actor())[0]
    cards = [services.Total(name, rng.randint(40, 110), 1) for name in [*names[1:], "Carol"]]
    services.store_totals(night, cards, Actor())
    carol = league.players.get(name="Carol").pk
    services.change_attendee(night, carol, dict(plays_for=names[0]), Actor())
    services.finish_night(night, Actor())
"""


@pytest.mark.parametrize(("players", "weeks"), [(26, 36), (90, 12)])
def test_the_sheet_reads_on_a_phone_and_prints_on_one_page(page, server, players, weeks):
    league, names = server.make_league(kind="weekly"), full_names(players)
    api = server.client(league["organiser_key"])
    api.call("PATCH", f"leagues/{league['slug']}/ranking/", {"drop_worst": 2})
    server.python(FILL.format(slug=league["slug"], names=names, weeks=weeks))
    totals = [str(row["night_points"]) for row in server.standings(league)]
    page.goto(f"/l/{league['slug']}/weeks/")
    assert_fits(page)
    first = page.locator(".weeks tbody tr").first
    expect(first.locator(".total")).to_have_text(f"{int(totals[0]):,}")
    expect(first.locator(".total")).to_be_in_viewport(ratio=1)
    first.locator("summary").tap(position={"x": 5, "y": 5})
    expect(first.locator("dd:visible")).to_have_count(weeks)
    if players < 50:
        assert_accessible(page)
    for paper in ("Letter", "A4"):
        pdf = page.pdf(format=paper, prefer_css_page_size=True)
        [sheet] = read(pdf, "-layout").split("\f")[:-1]
        assert all(each in sheet.replace(",", "") for each in [*names, *totals])
        assert sheet.count("Carol (for") >= weeks
