from datetime import datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from euchre_league.base.exceptions import Problem
from euchre_league.leagues.access import Actor
from euchre_league.leagues.keys import link_of
from euchre_league.leagues.models import League
from euchre_league.organiser import services
from euchre_league.organiser.services import purge
from tests.support.accounts import sign_up
from tests.support.organising import words


def deleted_ago(club, **ago):
    League.objects.filter(pk=club.league.pk).update(deleted_at=timezone.now() - timedelta(**ago))


def test_an_organiser_deletes_a_league_and_their_link_leads_to_restoring_it(club):
    club.play(hands=[{"maker": 0, "tricks": 3}])
    assert "1 game is not finished" in club.read("delete_league")
    assert "Tuesday Euchre is deleted" in club.submit("delete_league")
    assert Client().get(f"/l/{club.slug}/").status_code == 404

    laptop = Client()
    sign_up(laptop, "ana")
    for address in (link_of(club.organiser_key), f"/l/{club.slug}/"):
        assert laptop.get(address)["Location"] == club.url("restore_league")
    for address in ("/", "/account/"):
        assert club.url("restore_league") in laptop.get(address).text
    assert "The league is back" in words(laptop.post(club.url("restore_league"), follow=True))
    assert club.log()[:2] == ["The league was restored.", "The league was deleted."]
    assert Client().get(f"/l/{club.slug}/").status_code == 200


def test_on_its_last_day_a_league_comes_back_whole_and_takes_the_hand_that_waited(
    club, run_background
):
    club.play(final=[10, 4])
    hands = f"games/{club.play().uuid}/hands/"
    gone = club.call("DELETE")
    since, until = (datetime.fromisoformat(gone[at]) for at in ("deleted_at", "restorable_until"))
    assert until - since == timedelta(days=30)
    assert club.scorekeeper.refusal("POST", hands, {"maker": 0, "tricks": 3})["status"] == 404
    deleted_ago(club, days=29, hours=23)
    run_background()
    for _twice in range(2):
        assert club.call("POST", "restore/")["slug"] == club.slug
    assert club.log().count("The league was restored.") == 1
    assert club.scorekeeper.call("POST", hands, {"maker": 0, "tricks": 3})["scores"] == [1, 0]
    run_background()
    assert club.call("GET", "standings/")["rows"][0]["wins"] == 1


def test_a_revoked_organiser_restores_nothing(club):
    old = club.call("POST", "keys/", {"name": "Old", "role": "organiser"})
    club.call("DELETE", f"keys/{old['id']}/")
    club.call("DELETE")
    club.stranger.key = old["key"]
    assert club.stranger.refusal("POST", f"{club.path}restore/")["status"] == 404
    assert Client().get(f"/k/{old['key']}/").status_code == 404


def test_after_30_days_or_once_the_purge_began_nobody_restores_it(club, monkeypatch):
    club.play(final=[10, 4])
    deleted_ago(club, days=30)
    assert club.refusal("POST", "restore/")[0] == 404
    assert Client().get(link_of(club.organiser_key)).status_code == 404
    monkeypatch.setattr(purge, "TURN_SECONDS", 0)
    purge.purge_some(club.league.pk)
    deleted_ago(club, days=1)  # As when the server's clock is put back.
    with pytest.raises(Problem, match="too late"):
        services.restore_league(club.league, Actor())


def test_a_late_message_purges_no_league_that_was_restored(club):
    club.play(final=[10, 4])
    club.call("DELETE")
    purge.purge_some(club.league.pk)
    club.call("POST", "restore/")
    purge.purge_some(club.league.pk)
    assert len(club.call("GET", "games/")["results"]) == 1


def test_a_deleted_leagues_key_signs_nobody_up(club, settings):
    settings.SIGNUP_OPEN = False
    club.call("DELETE")
    assert club.organiser.refusal("POST", "leagues/", {"name": "Again"})["code"] == "signup_closed"
