import re

import pytest
from django.test import Client

from euchre_league.base import rate_limits
from euchre_league.base.qr import qr
from euchre_league.leagues.keys import link_of, make_key
from euchre_league.leagues.models import League, Role
from tests.support.organising import words

NEW = "/leagues/new/"
FORM = {"name": " Friday  Euchre ", "visibility": "private", "time_zone": "America/Toronto"}


def test_the_browser_that_makes_a_league_holds_its_key_and_is_shown_both_links(client, db):
    page = client.post(NEW, FORM, follow=True)
    league = League.objects.get()
    assert (league.name, league.visibility) == ("Friday Euchre", "private")
    assert league.time_zone == "America/Toronto"
    assert "Keep the organiser's link somewhere safe" in words(page)
    assert all(link_of(key) in page.text for key in league.keys.all())
    assert "no-store" in page["Cache-Control"]
    assert Client().get(page.request["PATH_INFO"]).status_code == 404


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"name": "\u200b"}, "A name can't be empty."),
        ({"name": "A\x07"}, "control characters"),
        ({"time_zone": "Mars/Olympus"}, "not one of the available choices"),
    ],
)
def test_a_slip_is_explained_and_makes_nothing(client, db, wrong, reason):
    assert reason in words(client.post(NEW, FORM | wrong))
    assert not League.objects.exists()


def test_with_sign_up_closed_only_an_organiser_makes_a_league(club, settings):
    settings.SIGNUP_OPEN = False
    for stranger in (Client(), club.browser(club.scorekeeper_key)):
        assert stranger.get(NEW).status_code == stranger.post(NEW, FORM).status_code == 403
    assert club.phone.post(NEW, FORM).status_code == 302
    assert League.objects.count() == 2


def test_too_many_leagues_from_one_address_are_refused(client, db, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, "NEW_LEAGUES", rate_limits.Rate(1, rate_limits.HOUR))
    assert [client.post(NEW, FORM).status_code for _ in range(2)] == [302, 429]


def test_the_sheet_of_links_keeps_every_link_that_changes_anything_off_the_page_to_pin_up(club):
    def pages():
        answer = club.phone.get(club.url("link_sheet"))
        assert "no-store" in answer["Cache-Control"]
        keep, _, pin_up = answer.text.partition('id="pin-up"')
        return keep, pin_up

    def shows(page, path):
        link = f"http://testserver{path}"
        return f">{link}<" in page and re.search(r' d="[^"]+"', qr(link, ""))[0] in page

    for page in ("welcome", "keys"):
        assert club.url("link_sheet") in club.phone.get(club.url(page)).text
    keep, pin_up = pages()
    assert all(shows(keep, link_of(key)) for key in (club.organiser_key, club.scorekeeper_key))
    assert "whoever runs this site" in keep
    assert shows(pin_up, club.league.get_absolute_url()) and "/k/" not in pin_up

    club.call("PATCH", body={"visibility": "private"})
    assert pages()[1] == ""
    watcher = make_key(club.league, Role.WATCHER)
    assert shows(pages()[1], link_of(watcher)) and pages()[1].count("/k/") == 1
    assert watcher.handouts.get().through == club.organiser_key
