import time

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils import timezone

from euchre_league.leagues import keyring
from euchre_league.leagues.keys import link_of, token_of
from euchre_league.leagues.models import HeldKey
from tests.support.making import Api, Club

MADE = {"maker": 0, "tricks": 3}


@pytest.fixture
def hands(club):
    return f"/api/v1/games/{club.play().uuid}/hands/"


def test_making_a_league_gives_two_keys_and_an_address_that_cannot_be_guessed(db):
    first, second = (Api().call("POST", "leagues/", {"name": "Café Euchre"}) for _ in range(2))
    assert first["slug"].startswith("cafe-euchre-")
    assert first["slug"] != second["slug"]
    assert first["visibility"] == "unlisted"
    assert first["organiser_key"] != first["scorekeeper_key"]


@pytest.mark.parametrize(
    "body",
    [{"name": 7}, {"name": " "}, {"name": "a\0"}, {"visibility": "secret"}, {"time_zone": "../x"}],
)
def test_a_faulty_league_is_refused_by_field(db, body):
    problem = Api().refusal("POST", "leagues/", {"name": "Club", **body})
    assert (problem["status"], [problem["field"]]) == (400, list(body))


def test_only_public_leagues_are_listed(db):
    for visibility in ("public", "unlisted", "private"):
        Club(visibility, visibility=visibility)
    assert [each["name"] for each in Api().call("GET", "leagues/")["results"]] == ["public"]


def test_a_private_league_reads_exactly_as_one_that_is_not_there(db):
    club = Club(visibility="private")
    nothing = Api().refusal("GET", "leagues/nothing/games/")
    game = club.play()
    for path in (club.path + "games/", f"games/{game.uuid}/", club.path + "games/?bad=1"):
        assert Club().organiser.refusal("GET", path, If_None_Match=game.etag) == nothing


def test_a_refusal_says_whether_the_key_is_missing_revoked_or_too_weak(club, hands):
    missing = club.stranger.send("POST", hands, MADE)
    assert (missing.status_code, missing["WWW-Authenticate"]) == (401, "Bearer")
    assert club.scorekeeper.refusal("DELETE", hands.removesuffix("hands/"))["code"] == "forbidden"
    club.scorekeeper_key.revoked_at = timezone.now()
    club.scorekeeper_key.save()
    assert club.scorekeeper.refusal("POST", hands, MADE)["code"] == "key_revoked"


def test_the_database_alone_opens_nothing(club, hands, settings):
    token = club.scorekeeper.key
    for forged in (club.scorekeeper_key.pk, token[:16] + club.organiser.key[16:], "é" * 48):
        assert Api(forged).refusal("POST", hands, MADE)["code"] == "key_needed"
    cookie = club.browser().cookies[keyring.COOKIE].value
    assert cookie.partition(".")[0] not in HeldKey.objects.get().device
    settings.SECRET_KEY = "another" * 10
    assert Api(token).refusal("POST", hands, MADE)["code"] == "key_needed"


def test_a_link_leaves_the_address_bar_and_its_cookie_needs_a_csrf_token_to_write(club, hands):
    browser = Client(enforce_csrf_checks=True)
    taken = browser.get(link_of(club.scorekeeper_key))
    assert (taken.status_code, taken["Location"]) == (303, f"/l/{club.slug}/")
    assert "no-store" in taken["Cache-Control"]
    cookie = taken.cookies[keyring.COOKIE]
    assert (cookie["httponly"], cookie["samesite"], cookie["max-age"]) == (True, "Lax", 34_560_000)
    assert browser.post(hands, MADE, "application/json").json()["code"] == "csrf_failed"
    browser.cookies["csrftoken"] = "a" * 32
    sent = browser.post(hands, MADE, "application/json", headers={"X-CSRFToken": "a" * 32})
    assert sent.status_code == 201


def test_a_cookie_in_use_is_renewed(club):
    browser = club.browser()
    assert keyring.COOKIE not in browser.get("/api/v1/variants/").cookies
    secret, today = browser.cookies[keyring.COOKIE].value.partition(".")[0], time.time() // 86400
    browser.cookies[keyring.COOKIE] = f"{secret}.{today - 300:.0f}"
    renewed = browser.get("/api/v1/variants/").cookies[keyring.COOKIE].value
    assert renewed == f"{secret}.{today:.0f}"


def test_a_key_taken_while_signed_in_follows_the_account(club, hands):
    user, laptop, phone = User.objects.create_user("ana"), Client(), Client()
    laptop.force_login(user)
    laptop.get(link_of(club.scorekeeper_key))
    phone.force_login(user)
    assert phone.post(hands, MADE, "application/json").status_code == 201
    laptop.logout()
    assert laptop.post(hands, MADE, "application/json").status_code == 401


def test_a_cut_or_revoked_link_says_so_and_gives_nothing(club, client):
    assert client.get(f"/k/{token_of(club.organiser_key)[:-1]}/").status_code == 404
    club.organiser_key.revoked_at = timezone.now()
    club.organiser_key.save()
    assert "was turned off" in client.get(link_of(club.organiser_key)).text
    assert not HeldKey.objects.exists()


def test_closed_sign_up_stops_strangers_but_not_members(club, settings):
    quick_key = Api().call("POST", "games/", {})["scorekeeper_key"]
    settings.SIGNUP_OPEN = False
    for api, path, body in [
        (club.stranger, "leagues/", {"name": "New"}),
        (club.scorekeeper, "leagues/", {"name": "New"}),
        (club.stranger, "games/", {}),
        (Api(quick_key), "games/", {}),
    ]:
        assert api.refusal("POST", path, body)["code"] == "signup_closed"
    assert club.scorekeeper.send("POST", "games/", {}).status_code == 201
