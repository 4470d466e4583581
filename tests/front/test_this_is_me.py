import re
from http.cookies import SimpleCookie

import pytest
from django.test import Client

from euchre_league.leagues import remembered
from euchre_league.leagues.models import League
from tests.support.accounts import sign_up
from tests.support.figures import Counted
from tests.support.members import Member


def marked(phone, path=""):
    """The ids of the players whose rows this page's stylesheet marks."""
    link = re.search(r'href="(/my-rows.css[^"]*)"', phone.open(path))
    css = phone.browser.get(link[1].replace("&amp;", "&")).text if link else ""
    return set(map(int, re.findall(r'data-player~="(\d+)"', css)))


def test_a_phone_remembers_a_name_in_a_cookie_that_no_script_set(club, phone):
    cookie = phone.press("this-is-me", "Bo").cookies[remembered.COOKIE]
    assert (cookie["httponly"], cookie["max-age"]) == (True, 400 * 24 * 3600)
    assert "Bo" not in cookie.value
    assert phone.names() == ["Bo"]
    for page in ("", "stats/", "pairs/", "results/", "days/2025-03-11/"):
        assert marked(phone, page) == {club.player("Bo").pk}
    assert "Tuesday Euchre Bo" in phone.home()
    assert phone.browser.get(phone.front)["Cache-Control"] == "private, no-cache"
    assert (Member(club).names(), marked(Member(club))) == ([], set())

    phone.press("not-me", "Bo")
    assert (phone.names(), marked(phone)) == ([], set())
    assert "Find my name" in phone.open()


def test_a_shared_phone_keeps_four_names_in_each_league(club, phone, run_background):
    other = Member(Counted(run_background).play_two_nights(), phone.browser).i_am("Ed")
    phone.i_am("Di", "Ana", "Di", "Bo", "Cy")
    assert phone.press("this-is-me", "Ed").status_code == 409
    phone.press("not-me", "Ana")
    assert (phone.names(), other.names()) == (["Di", "Bo", "Cy"], ["Ed"])
    elsewhere = {"player": other.club.player("Ana").pk}
    assert phone.browser.post(f"{phone.front}this-is-me/", elsewhere).status_code == 400


def test_it_follows_a_merge_and_its_undo_and_lets_a_forgotten_player_go(club, phone):
    phone.i_am("Ed")
    merge = club.call("POST", "merges/", {"duplicate": "Ed", "kept": "Di"})
    assert (phone.names(), marked(phone)) == (["Di"], {club.player("Di").pk})
    club.call("DELETE", f"merges/{merge['id']}/")
    assert phone.names() == ["Ed"]

    club.call("POST", "merges/", {"duplicate": "Ed", "kept": "Di"})
    phone.press("not-me", "Di")
    assert phone.i_am("Cy").names() == ["Cy"]
    club.call("POST", f"players/{club.player('Cy').pk}/forget/", {})
    assert (phone.names(), marked(phone)) == ([], set())
    assert phone.find("") == ["Ana", "Bo", "Di"]


def test_an_account_takes_its_name_along_when_it_signs_out(club, phone):
    sign_up(phone.browser)
    assert phone.i_am("Ana", "Bo").names() == ["Ana", "Bo"]
    assert "You are Ana" in re.sub("<[^>]*>", "", phone.open("/account/"))
    phone.browser.post("/account/sign-out/")
    assert phone.names() == ["Bo"]


def test_the_home_page_offers_an_opened_league_until_it_is_private_or_taken_off(club, phone):
    assert "Tuesday Euchre" not in phone.home()
    phone.open("days/2025-03-11/")
    assert "Tuesday Euchre" in phone.home()
    phone.i_am("Ana")
    for closed in ({"visibility": "private"}, {"deleted_at": club.league.created_at}):
        League.objects.update(**closed)
        assert not re.search("Tuesday Euchre|Ana", phone.home())
        assert phone.press("this-is-me", "Bo").status_code == 404
        League.objects.update(visibility="unlisted", deleted_at=None)
    phone.browser.post("/leagues/remove/", {"league": club.slug})
    assert "Tuesday Euchre" not in phone.home()
    assert phone.names() == []


def test_the_cookie_is_renewed_weekly_and_browsing_pushes_out_no_name(club, phone):
    others = "".join(f"|seen-{number}" for number in range(11))
    phone.browser.cookies[remembered.COOKIE] = f"1{others}|mine.7"
    kept = phone.browser.get(phone.front).cookies[remembered.COOKIE].value.split("|")
    assert kept[1:3] == [club.slug, "mine.7"]
    assert len(kept) == 1 + remembered.MOST_LEAGUES
    assert remembered.COOKIE not in phone.browser.get(phone.front).cookies
    phone.browser.cookies[remembered.COOKIE] = "|".join(["1", *kept[1:]])
    assert remembered.COOKIE in phone.browser.get(phone.front).cookies


@pytest.mark.parametrize("value", ["", "x|||..", "1|{slug}." + "9" * 40, "1|{slug}.0.²"])
def test_a_damaged_cookie_is_no_name(club, phone, value):
    phone.browser.cookies = SimpleCookie({remembered.COOKIE: value.format(slug=club.slug)})
    phone.home()
    assert phone.names() == []


def test_the_embed_and_the_feed_neither_read_nor_set_the_name(club, phone):
    phone.i_am("Bo").open()
    for path in ("embed/", "feed.atom"):
        mine, anyones = (each.get(phone.front + path) for each in (phone.browser, Client()))
        assert (mine.status_code, mine.content) == (200, anyones.content)
        assert not anyones.cookies
