import pytest
from django.test import Client
from django.urls import reverse

from euchre_league.leagues.keys import link_of
from tests.support.accounts import add_keys, sign_up
from tests.support.organising import Desk, words


@pytest.fixture
def ana(club):
    """A scorekeeper's browser, signed in."""
    for name in ("Ana", "Anna"):
        club.play([name, "Bo", "Cy", "Di"], final=[10, 0])
    client = club.browser(club.scorekeeper_key)
    sign_up(client)
    add_keys(client)
    return client


def claim(client, club, player):
    return client.post(reverse("accounts:me", args=[club.slug]), {"player": player}, follow=True)


def page_of(club, name):
    return reverse("standings:player", args=[club.slug, club.player(name).pk])


def test_the_account_links_to_the_player_who_is_me_until_i_take_it_back(club, ana):
    assert "Which player are you?" in words(ana.get(reverse("accounts:me", args=[club.slug])))
    page = claim(ana, club, club.player("Ana").pk)
    assert "You are Ana " in words(page)
    assert page_of(club, "Ana") in page.text
    assert "You are" not in words(claim(ana, club, ""))


def test_a_claim_follows_a_merge_and_its_undoing(club, ana):
    claim(ana, club, club.player("Anna").pk)
    merge = club.call("POST", "merges/", {"duplicate": "Anna", "kept": "Ana"})
    assert "You are Ana " in words(ana.get("/account/"))
    club.call("DELETE", f"merges/{merge['id']}/")
    assert "You are Anna " in words(ana.get("/account/"))


def test_a_player_of_another_league_is_not_claimed(club, ana):
    for player in (Desk().play().players[0].pk, "x"):
        assert claim(ana, club, player).status_code == 400


def test_a_private_league_leaves_the_account_when_its_key_is_revoked(club, ana):
    claim(ana, club, club.player("Ana").pk)
    club.call("DELETE", f"keys/{club.scorekeeper_key.pk}/")
    assert "Tuesday" not in words(ana.get("/account/"))


def test_giving_up_a_leagues_keys_leaves_them_working_for_others(club, ana):
    ana.post(reverse("accounts:leave", args=[club.slug]), {"browser": "on"})
    assert ana.get(club.league.get_absolute_url()).status_code == 404
    assert club.scorekeeper.call("GET", club.path)["slug"] == club.slug


def test_giving_up_the_last_organisers_key_needs_a_tick(client, club):
    sign_up(client)
    client.get(link_of(club.organiser_key))
    me, leave = (reverse(f"accounts:{page}", args=[club.slug]) for page in ("me", "leave"))
    assert "last organiser's link" in words(client.get(me))
    assert "nothing was given up" in words(client.post(leave, follow=True))
    bo = club.call("POST", "keys/", {"name": "Bo", "role": "organiser"})
    assert "last organiser's link" in words(client.get(me))
    Client().get(bo["link"])
    assert "last organiser's link" not in words(client.get(me))
    club.call("DELETE", f"keys/{bo['id']}/")
    client.post(leave, {"sure": "on"})
    assert client.get(club.url("home")).status_code == 404
