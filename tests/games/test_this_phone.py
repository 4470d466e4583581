"""A phone's own games: finding all of them, deleting one, pasting a link, and the live sheet."""

import re
from html import unescape

import pytest
from django.test import Client

from euchre_league.games.models import Game
from euchre_league.games.views import home
from euchre_league.leagues.keys import link_of, token_of
from tests.games.forms import submit
from tests.support.making import FOUR, Api, Club

MADE = {"maker": 0, "result": "made"}


def quick_game(phone=None):
    game = Api().call("POST", "games/", {})
    if phone:
        phone.get(f"/k/{game['scorekeeper_key']}/")
    return game["id"], Api(game["scorekeeper_key"])


def listed(page):
    return re.findall(r'data-game="([^"]+)"', page.text)


def stamp_of(page):
    return {"If-None-Match": unescape(re.search(r'data-stamp="([^"]+)"', page.text)[1])}


def test_the_home_page_reaches_every_game_of_this_phone_and_no_other(db, monkeypatch):
    monkeypatch.setattr(home, "GAMES_A_PAGE", 10)
    phone = Client()
    ids = [quick_game(phone)[0] for _ in range(14)]
    quick_game()
    assert 'href="/games/"' in phone.get("/").text
    assert listed(phone.get("/games/")) + listed(phone.get("/games/?page=2")) == ids[::-1]
    assert listed(Client().get("/games/")) == []


def test_a_quick_game_is_deleted_from_its_sheet(db):
    phone = Client()
    game, _ = quick_game(phone)
    assert f"/g/{game}/delete/" in phone.get(f"/g/{game}/sheet/").text
    assert f"/g/{game}/delete/" not in Client().get(f"/g/{game}/sheet/").text
    assert Client().post(f"/g/{game}/delete/").status_code == 403
    page = phone.post(f"/g/{game}/delete/", follow=True)
    assert "The game was deleted." in page.text
    assert listed(page) == listed(phone.get("/games/")) == []
    assert phone.get(f"/g/{game}/").status_code == 404


def test_only_its_own_key_deletes_a_quick_game_and_may_do_so_again(club):
    (game, keeper), (_, other) = quick_game(), quick_game()
    path = f"games/{game}/"
    refused = [each.refusal("DELETE", path)["status"] for each in (Api(), other, club.organiser)]
    assert refused == [401, 403, 403]
    assert keeper.call("DELETE", path)["deleted"] and keeper.call("DELETE", path)["deleted"]
    assert keeper.refusal("GET", path)["status"] == other.refusal("DELETE", path)["status"] == 404


def test_a_quick_games_key_deletes_nothing_once_the_game_is_in_a_league(club):
    phone = Client()
    game, keeper = quick_game(phone)
    body = {"league": club.slug, "players": FOUR, "league_key": club.scorekeeper.key}
    keeper.call("POST", f"games/{game}/join/", body)
    assert keeper.refusal("DELETE", f"games/{game}/")["status"] == 403
    assert phone.post(f"/g/{game}/delete/").status_code == 409
    assert Game.objects.get().deleted_at is None


@pytest.mark.parametrize(
    "text", ["http://testserver{link}", "Score here: https://kitchen.test{link}.", " {token}\n"]
)
def test_a_pasted_key_opens_a_private_league_on_a_phone_with_nothing_stored(db, text):
    club, phone = Club(visibility="private"), Client()
    key = club.scorekeeper_key
    assert 'action="/open/"' in phone.get("/").text
    answer = submit(phone, "/open/", link=text.format(link=link_of(key), token=token_of(key)))
    phone.get(answer["Location"])
    assert phone.get(f"/l/{club.slug}/games/new/").status_code == 200


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("Watch (http://testserver/l/club/games/?player=3).", "/l/club/games/?player=3"),
        ("testserver/l/club", "/l/club/"),
        ("https://example.org/l/club/", "This link is for example.org"),
        ("//example.org/l/club/", "This link is for example.org"),
        ("http://testserver//example.org/", "not a link"),
        ("http://[/l/club/", "not a link"),
        ("Tuesday", "not a link"),
    ],
)
def test_any_other_pasted_text_leads_to_this_site_or_says_why_not(db, text, outcome):
    answer = submit(Client(), "/open/", link=text)
    if outcome.startswith("/"):
        assert answer["Location"] == outcome
    else:
        assert answer.status_code == 400 and outcome in answer.text


def test_a_sheet_is_sent_again_only_when_its_game_has_changed(club):
    game = club.play()
    path = f"/g/{game.uuid}/sheet/"
    shown = stamp_of(Client().get(path))
    assert Client().get(path, headers=shown).status_code == 304
    club.scorekeeper.call("POST", f"games/{game.uuid}/hands/", MADE)
    assert "Ana called" in Client().get(path, headers=shown).text
