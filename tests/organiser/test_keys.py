import re

from django.test import Client

from euchre_league.games.services import game_key
from euchre_league.leagues.keys import link_of
from euchre_league.leagues.models import Role
from tests.support.making import Api
from tests.support.organising import Desk
from tests.support.qr import read_qr_code


def test_a_new_key_does_its_role_until_it_is_revoked(club):
    club.call("PATCH", "", {"visibility": "private"})
    made = club.call("POST", "keys/", {"name": "Gran", "role": "watcher"})
    gran = Api(made["key"])
    assert gran.call("GET", club.path)["slug"] == club.slug
    assert gran.refusal("GET", f"{club.path}keys/")["status"] == 403
    assert club.call("GET", f"keys/{made['id']}/") == made
    assert club.call("PATCH", f"keys/{made['id']}/", {"name": "Nan"})["key"] == made["key"]
    revoked = club.call("DELETE", f"keys/{made['id']}/")
    assert (revoked["key"], revoked["link"]) == (None, None)
    assert gran.refusal("GET", club.path)["status"] == 404
    assert club.log()[0] == "The link “Nan” was turned off."


def test_a_key_is_shown_again_as_a_code_that_a_camera_reads_and_no_cache_keeps(club):
    page = club.phone.get(club.url("key", club.scorekeeper_key.pk))
    code = re.search(r"<svg.*?</svg>", page.text, re.DOTALL)[0]
    assert read_qr_code(code) == f"http://testserver{link_of(club.scorekeeper_key)}"
    answer = club.organiser.send("GET", f"{club.path}keys/{club.scorekeeper_key.pk}/")
    assert all("no-store" in each["Cache-Control"] for each in (page, answer))


def test_lists_of_keys_hold_no_secret(club):
    listed = club.phone.get(club.url("keys")).text + str(club.call("GET", "keys/"))
    assert club.scorekeeper_key.pk in listed
    assert club.scorekeeper.key not in listed


def test_the_last_organisers_key_is_not_revoked(club):
    own = club.organiser_key.pk
    assert club.refusal("DELETE", f"keys/{own}/")[:2] == (409, "last_organiser_key")
    assert "only organiser's link" in club.submit("revoke_key", own, sure="on")
    assert club.log() == []


def test_an_organiser_must_confirm_revoking_their_own_way_in(club):
    own = club.organiser_key.pk
    club.submit("keys", name="Bo's phone", role="organiser")
    assert "“Bo's phone” stays" in club.read("key", own)
    assert "so it was not turned off" in club.submit("revoke_key", own)
    assert "was turned off" in club.submit("revoke_key", own, sure="on")
    assert club.phone.get(club.url("home")).status_code == 403


def test_replacing_a_key_shuts_out_every_device_but_this_one(club):
    other = club.browser()
    assert "This is the new one." in club.submit("replace_key", club.organiser_key.pk)
    assert other.get(club.url("home")).status_code == 403
    assert club.phone.get(club.url("home")).status_code == 200


def test_the_api_replaces_a_key_once(club):
    path = f"keys/{club.scorekeeper_key.pk}/replace/"
    new = club.call("POST", path)
    game = {"players": ["Ana", "Bo", "Cy", "Di"]}
    assert Api(new["key"]).call("POST", f"{club.path}games/", game)["status"] == "playing"
    assert club.scorekeeper.refusal("POST", f"{club.path}games/", game)["code"] == "key_revoked"
    assert club.refusal("POST", path)[0] == 409


def test_a_games_key_is_listed_with_its_players_and_can_be_revoked(club):
    key = game_key(club.play(), Role.SCOREKEEPER)
    assert "Ana, Bo, Cy, Di" in club.read("keys")
    club.submit("revoke_key", key.pk)
    assert Client().get(link_of(key)).status_code == 403


def test_another_leagues_key_is_not_found(club):
    theirs = Desk().organiser_key.pk
    assert club.phone.get(club.url("key", theirs)).status_code == 404
    for wanted in (theirs, "%00"):
        assert club.refusal("GET", f"keys/{wanted}/")[0] == 404
