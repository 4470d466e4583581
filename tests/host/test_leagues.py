import re
from datetime import UTC, datetime

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from euchre_league.games.models import Change
from euchre_league.leagues.models import League, LogEntry
from tests.support.making import Club
from tests.support.organising import words


def page_of(club, action=""):
    return f"/host/leagues/{club.slug}/{action}"


def listed(host, **query):
    return re.findall(r'href="/host/leagues/[\w-]+/">([^<]+)', host.get("/host/", query).text)


def browser_with_link_on(page):
    client = Client()
    client.get(re.search(r"/k/\w+/", page.text)[0])
    return client


def test_a_league_is_listed_with_its_size_last_use_and_contact(host, club):
    club.call("PATCH", "", {"visibility": "private", "contact": "Marge, 555-0142"})
    club.play(final=[10, 4])
    club.organiser.call("DELETE", f"games/{club.play(final=[10, 5]).uuid}/")
    League.objects.update(created_at=datetime(2025, 1, 1, tzinfo=UTC))
    LogEntry.objects.update(at=datetime(2025, 2, 2, tzinfo=UTC))
    Change.objects.update(at=datetime(2025, 3, 3, tzinfo=UTC))
    host.post(page_of(club, "link/"), {"old_links": "keep"})  # This is not use.
    said = "1 game · 0 nights · 4 players Last used on March 3, 2025 Contact: Marge, 555-0142"
    assert said in words(host.get("/host/"))
    LogEntry.objects.update(at=datetime(2025, 4, 4, tzinfo=UTC))
    assert "Last used on April 4, 2025" in words(host.get("/host/"))


def test_leagues_are_searched_sorted_and_paged_in_the_same_few_queries(host):
    def queries():
        with CaptureQueriesContext(connection) as made:
            host.get("/host/")
        return sum("leagues_league" in each["sql"] for each in made)

    first = Club("Équipe du mardi", contact="Marge")
    with_one = queries()
    others = [Club(f"Club {number:02}") for number in range(21)]
    first.play()
    others[3].organiser.call("DELETE", others[3].path)
    assert queries() == with_one
    assert listed(host)[:3] == ["Club 03", "Équipe du mardi", "Club 20"]
    assert listed(host, show="idle")[0] == "Club 00"
    assert listed(host, show="name", page=2) == ["Club 20", "Équipe du mardi"]
    assert listed(host, show="deleted") == ["Club 03"]
    for typed in ("MARDI équipe", "marge", f"https://euchre.example/l/{first.slug}/games/"):
        assert listed(host, q=typed) == ["Équipe du mardi"]
    assert listed(host, q="%") == []


@pytest.mark.parametrize(("old_links", "old_key"), [("keep", 200), ("stop", 403)])
def test_a_lost_link_is_replaced(host, club, old_links, old_key):
    old = club.phone
    assert "/k/" not in host.get(page_of(club)).text
    page = host.post(page_of(club, "link/"), {"old_links": old_links}, follow=True)
    log = words(browser_with_link_on(page).get(club.url("log")))
    assert "The host gave out a new organiser's link." in log
    assert old.get(club.url("home")).status_code == old_key
    LogEntry.objects.update(at=datetime(2025, 1, 1, tzinfo=UTC))
    assert "/k/" not in host.get(page_of(club)).text


def test_a_league_is_made_while_sign_up_is_closed(host, settings):
    settings.SIGNUP_OPEN = False
    fields = {"name": "Friday", "visibility": "private", "time_zone": "Europe/Paris"}
    page = host.post("/host/new-league/", fields, follow=True)
    log = f"/l/{League.objects.get().slug}/organise/log/"
    assert "The host made the league." in browser_with_link_on(page).get(log).text
    assert host.get(log).status_code == 404


def test_a_league_is_deleted_and_restored(host, club):
    assert "This league is deleted" in words(host.post(page_of(club, "delete/"), follow=True))
    assert club.refusal("GET")[0] == 404
    host.post(page_of(club, "restore/"))
    assert club.log()[:2] == ["The host restored the league.", "The host deleted the league."]


def test_only_a_deleted_league_is_removed_for_good_and_only_when_sure(host, club, run_background):
    assert host.post(page_of(club, "remove/"), {"sure": "on"}).status_code == 409
    host.post(page_of(club, "delete/"))
    host.post(page_of(club, "remove/"))
    run_background()
    assert League.objects.get().restorable_until
    host.post(page_of(club, "remove/"), {"sure": "on"})
    assert club.refusal("POST", "restore/")[0] == 404
    assert host.post(page_of(club, "link/"), {"old_links": "keep"}).status_code == 409
    run_background()
    assert not League.objects.exists()
