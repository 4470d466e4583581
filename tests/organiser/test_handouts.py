"""Revoking or replacing a key ends all that was handed out through it."""

import re
from importlib import import_module

import pytest
from django.apps import apps
from django.test import Client

from euchre_league.leagues.keys import find_key, link_of, token_of
from euchre_league.leagues.models import Handout, HeldKey, Role
from tests.support.making import Api
from tests.support.nights import Evening
from tests.support.organising import words
from tests.support.teams import Contest


def works(key):
    return find_key(key if isinstance(key, str) else token_of(key)).revoked_at is None


def make(club, by, role="organiser", name="Bo"):
    return by.call("POST", f"{club.path}keys/", {"name": name, "role": role})


def shared(club, key, game):
    """The scorekeeper's key on a game's share page, as this key sees it."""
    page = club.browser(key).get(f"{game.get_absolute_url()}share/").text
    keys = [find_key(token) for token in re.findall(r"/k/(\w{48})/", page)]
    return next(key for key in keys if key.role == Role.SCOREKEEPER)


def calendar_key(club, contest):
    return find_key(re.search(r"key=(\w{48})", str(contest.get("calendar/")))[1])


@pytest.mark.parametrize(("method", "path"), [("DELETE", ""), ("POST", "replace/")])
def test_what_an_organisers_key_made_or_was_shown_ends_with_it(club, method, path):
    game, bo = club.play(), make(club, club.organiser)
    as_bo, unseen = Api(bo["key"]), make(club, club.organiser, "scorekeeper")
    made = make(club, as_bo, name="A way back in")
    as_bo.call("GET", f"{club.path}keys/{club.scorekeeper_key.pk}/")
    by_scorekeeper = shared(club, club.scorekeeper_key, game)
    by_another = shared(club, club.organiser_key, game)
    ending = {made["id"], club.scorekeeper_key.pk, by_scorekeeper.pk}
    assert set(club.call("GET", f"keys/{bo['id']}/")["handed_out"]) == ending
    club.call(method, f"keys/{bo['id']}/{path}")
    assert not any(map(works, [made["key"], club.scorekeeper_key, by_scorekeeper]))
    assert all(map(works, [unseen["key"], by_another, club.organiser_key]))
    assert "The link “A way back in” was turned off." in club.log()


def test_a_key_does_not_escape_by_replacing_itself(club):
    bo = make(club, club.organiser)
    hidden = make(club, Api(bo["key"]))
    again = Api(hidden["key"]).call("POST", f"{club.path}keys/{hidden['id']}/replace/")
    club.call("DELETE", f"keys/{bo['id']}/")
    assert not works(again["key"])


def test_renaming_a_key_shows_it_too(club):
    bo = make(club, club.organiser)
    Api(bo["key"]).call("PATCH", f"{club.path}keys/{club.scorekeeper_key.pk}/", {})
    club.call("DELETE", f"keys/{bo['id']}/")
    assert not works(club.scorekeeper_key)


def test_the_api_spares_the_keys_to_keep_and_the_callers_own_and_lists_them(club):
    bo, gran = make(club, club.organiser), make(club, club.organiser, "watcher")
    lost = make(club, club.organiser, "watcher")
    path = f"{club.path}keys/{club.organiser_key.pk}/?keep={gran['id']}"
    assert Api(bo["key"]).call("DELETE", path)["handed_out"] == [bo["id"], gran["id"]]
    assert [works(each["key"]) for each in (bo, gran, lost)] == [True, True, False]


def test_a_key_that_revokes_itself_leaves_an_organiser(club):
    bo, cy = make(club, club.organiser), make(club, club.organiser)
    own = f"keys/{club.organiser_key.pk}/"
    assert club.refusal("DELETE", own)[:2] == (409, "last_organiser_key")
    assert all(map(works, [club.organiser_key, bo["key"], cy["key"]]))
    club.call("DELETE", f"keys/{cy['id']}/")
    club.call("DELETE", own)
    assert works(bo["key"])


@pytest.mark.parametrize("keep", [False, True])
def test_the_page_names_what_will_end_and_keeps_what_is_ticked(club, keep):
    club.read("welcome")
    sign = Evening(club.organiser, club.slug).key(1)
    page = club.read("key", club.organiser_key.pk)
    assert "Other links stop working with it" in page
    assert re.search("printed or sent again: .*Table 1 · ", page)
    ticks = [club.scorekeeper_key.pk, "narrow"] * keep
    club.submit("replace_key", club.organiser_key.pk, keep=ticks)
    assert (works(sign), works(club.scorekeeper_key)) == (keep, keep)


@pytest.mark.parametrize("action", ["revoke_key", "replace_key"])
def test_the_page_replaces_my_own_key_if_the_other_saw_it(club, action):
    bo = make(club, club.organiser)
    club.browser(find_key(bo["key"])).get(club.url("key", club.organiser_key.pk))
    assert "One is yours" in club.read("key", bo["id"])
    assert "Your own link was replaced too" in club.submit(action, bo["id"])
    assert not works(club.organiser_key)
    assert club.phone.get(club.url("home")).status_code == 200


def test_a_calendars_key_gives_a_browser_nothing(club):
    club.call("PATCH", "", {"visibility": "private"})
    key, browser = calendar_key(club, Contest(club.organiser, club.slug)), Client()
    opened = browser.get(f"/k/{token_of(key)}/", follow=True)
    assert opened.status_code == 404
    assert "Tuesday" not in words(opened) + words(browser.get("/"))
    assert club.call("GET", f"keys/{key.pk}/")["link"].endswith(link_of(key))
    assert b"BEGIN:VCALENDAR" in browser.get(link_of(key)).content


def test_keys_with_no_record_end_with_any_key_that_could_have_shown_them(club):
    club.call("PATCH", "", {"visibility": "private"})
    night = Evening(club.organiser, club.slug)
    night.start(1)
    tables = [find_key(night.key(table)) for table in (1, 2)]
    games = [club.league.games.get(source=key.scope) for key in tables]
    of_games = [shared(club, club.organiser_key, game) for game in games]
    calendar = calendar_key(club, Contest(club.organiser, club.slug))
    HeldKey.objects.create(key=calendar, device="a browser")
    Handout.objects.all().delete()
    migration = import_module("euchre_league.organiser.migrations.0002_record_earlier_handouts")
    migration.record_handouts(apps, None)

    assert not calendar.holders.exists()
    assert night.key(1) == token_of(tables[0])
    club.call("DELETE", f"keys/{tables[0].pk}/")
    assert list(map(works, [*of_games, calendar])) == [False, True, True]
    club.call("DELETE", f"keys/{club.scorekeeper_key.pk}/")
    assert list(map(works, [of_games[1], calendar, tables[1]])) == [False, False, True]
    club.call("POST", f"keys/{club.organiser_key.pk}/replace/")
    assert not works(tables[1])
