from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from euchre_league.base import rate_limits
from euchre_league.leagues.keys import link_of
from euchre_league.leagues.models import HeldKey
from tests.support.accounts import (
    PASSWORD,
    add_keys,
    another_device,
    is_signed_in,
    sign_in,
    sign_up,
)
from tests.support.organising import Desk, words

NEW = {"password": "order it up, partner", "again": "order it up, partner"}


def organises(client, club):
    return client.get(club.url("home")).status_code == 200


def test_a_browsers_keys_join_the_account_only_when_ticked(club):
    assert "Keep this device's links in your account?" in words(sign_up(club.phone))
    assert "Tick the links" in words(club.phone.post("/account/keys/", follow=True))
    assert not organises(another_device(), club)
    page = words(add_keys(club.phone))
    assert "Tuesday Euchre Organiser" in page
    assert "Keep this device's links" not in page
    assert organises(another_device("ANA"), club)
    club.phone.post("/account/sign-out/")
    assert organises(club.phone, club)


def test_a_visitor_leaves_the_clubs_laptop_as_it_was(club):
    visitor, theirs = Client(), Desk(visibility="private")
    sign_up(visitor)
    sign_in(club.phone)
    club.phone.get(link_of(theirs.organiser_key))
    club.phone.post(f"/l/{club.slug}/me/leave/", {"sure": "on"})
    assert club.phone.get("/account/sign-out/").status_code == 405
    club.phone.post("/account/sign-out/")
    assert (organises(club.phone, club), organises(club.phone, theirs)) == (True, False)
    assert (organises(visitor, club), organises(visitor, theirs)) == (False, True)


def test_a_key_replaced_while_a_visitor_is_signed_in_stays_with_the_browser(club):
    sign_up(club.phone)
    club.submit("replace_key", club.organiser_key.pk)
    club.phone.post("/account/sign-out/")
    assert (organises(club.phone, club), organises(another_device(), club)) == (True, False)


def test_only_a_key_that_the_browser_holds_can_be_added(client, club):
    sign_up(client)
    client.post("/account/keys/", {"keys": [club.organiser_key.pk, "narrow"]})
    assert not HeldKey.objects.exists()


def test_a_key_that_two_browsers_bring_is_kept_once(club):
    first, second = club.browser(), club.browser()
    sign_up(first)
    sign_in(second)
    add_keys(first)
    add_keys(second)
    assert HeldKey.objects.exclude(user=None).count() == 1


def test_a_session_in_use_is_renewed_with_one_write_a_day(client, db):
    sign_up(client)
    assert "sessionid" not in client.get("/account/").cookies
    session = client.session
    session["renewed_on"] -= 7
    session.save()
    Session.objects.update(expire_date=timezone.now() + timedelta(days=1))
    assert client.get("/").cookies["sessionid"]["max-age"] == 400 * 24 * 3600
    assert Session.objects.get().expire_date > timezone.now() + timedelta(days=399)
    assert "sessionid" not in Client().get("/").cookies


@pytest.mark.parametrize(
    ("wrong", "reason"),
    [
        ({"username": "ANA"}, "That name is taken."),
        ({"username": "b o"}, "Use only letters"),
        ({"username": "b\0"}, "Null characters"),
        ({"again": "another"}, "The two passwords differ."),
        ({"password": "password", "again": "password"}, "too common"),
    ],
)
def test_a_slip_in_signing_up_is_explained(db, wrong, reason):
    sign_up(Client())
    assert reason in words(sign_up(Client(), "bo", **wrong))
    assert User.objects.count() == 1


def test_a_capital_with_an_accent_makes_no_other_name(db):
    sign_up(Client(), "émile")
    assert is_signed_in(another_device("Émile"))
    assert "That name is taken." in words(sign_up(Client(), "ÉMILE"))


def test_a_wrong_password_and_an_unknown_name_read_alike(client, db):
    sign_up(Client())
    assert words(sign_in(client, "ana", "wrong")) == words(sign_in(client, "bo"))
    assert not is_signed_in(client)


def test_with_sign_up_closed_only_someone_with_a_key_makes_an_account(client, club, settings):
    settings.SIGNUP_OPEN = False
    assert "Make an account" not in words(client.get("/account/"))
    assert sign_up(client).status_code == 403
    sign_up(club.browser(club.scorekeeper_key))
    assert is_signed_in(another_device())


@pytest.mark.parametrize("rate", ["LOG_INS", "LOG_INS_TO_ACCOUNT"])
def test_tries_at_a_password_are_limited(client, db, settings, monkeypatch, rate):
    sign_up(Client())
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, rate, rate_limits.Rate(2, rate_limits.HOUR))
    assert [sign_in(client, name, "wrong").status_code for name in ("ana", "Ana")] == [200, 200]
    refused = sign_in(client)
    assert (refused.status_code, "Retry-After" in refused) == (429, True)


def test_new_accounts_are_limited(db, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(rate_limits, "NEW_ACCOUNTS", rate_limits.Rate(1, rate_limits.HOUR))
    assert [sign_up(Client(), name).status_code for name in ("ana", "bo")] == [200, 429]


def test_changing_the_password_needs_the_old_one_and_signs_other_devices_out(client, db):
    sign_up(client)
    other = another_device()
    assert "not your password" in words(client.post("/account/password/", NEW | {"current": "x"}))
    assert is_signed_in(other)
    client.post("/account/password/", NEW | {"current": PASSWORD})
    assert (is_signed_in(client), is_signed_in(other)) == (True, False)
    assert is_signed_in(another_device(password=NEW["password"]))


def test_deleting_an_account_leaves_its_keys_in_this_browser_only(club):
    club.phone = Client()
    sign_up(club.phone)
    club.phone.get(link_of(club.organiser_key))
    club.submit("players", name="Bo")
    assert "Organiser (ana)" in club.read("log")
    laptop = another_device()
    laptop.post("/account/delete/", {"current": "wrong"})
    assert User.objects.exists()
    laptop.post("/account/delete/", {"current": PASSWORD})
    assert not User.objects.exists()
    assert (organises(laptop, club), organises(club.phone, club)) == (True, False)
    assert club.log() == ["Bo was added."]


def test_deleting_an_account_on_anothers_device_can_leave_no_key(client, club):
    sign_up(client)
    client.get(link_of(club.organiser_key))
    client.post("/account/delete/", {"current": PASSWORD, "not_mine": "on"})
    assert (User.objects.exists(), organises(client, club)) == (False, False)
