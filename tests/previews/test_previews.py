"""What a chat app gets for a link."""

import html
import io
import re
from datetime import UTC, datetime

import pytest
from django.test import Client
from PIL import Image

from euchre_league.leagues.keys import link_of
from euchre_league.leagues.models import HeldKey, League
from euchre_league.previews import picture
from euchre_league.previews.views import pictures
from tests.support.making import Api, Club
from tests.support.nights import Evening
from tests.support.teams import Contest, sides_of

CRAWLER = {"User-Agent": "WhatsApp/2.24.1 i"}


@pytest.fixture
def drawn(monkeypatch):
    """The summaries that were drawn. Each picture is its summary's text, so tests can read it."""
    summaries = []

    def draw(summary):
        summaries.append(summary)
        return f"{summary.title} | {summary.caption} | {summary.in_words()}".encode()

    monkeypatch.setattr(picture, "draw", draw)
    pictures._drawn.cache_clear()
    yield summaries
    pictures._drawn.cache_clear()


def tags_at(address, client=None, **headers):
    page = (client or Client()).get(address, follow=True, headers=headers)
    assert page.status_code == 200
    found = re.findall(r'<meta property="og:([^"]+)" content="([^"]*)">', page.text)
    return {name: html.unescape(value) for name, value in found}


def picture_of(address, **headers):
    return Client().get(tags_at(address, **headers)["image"]).text


def test_a_games_link_has_its_score_and_a_picture(club):
    game = club.play(final=[10, 4])
    tags = tags_at(game.get_absolute_url())
    assert tags["title"] == "★ Ana & Cy 10 · Bo & Di 4"
    assert tags["description"].startswith("Final score · Tuesday Euchre · ")
    assert tags["url"] == f"http://testserver{game.get_absolute_url()}"
    answer = Client().get(tags["image"])
    image = Image.open(io.BytesIO(answer.content))
    assert (answer["Content-Type"], image.format, image.size) == ("image/png", "PNG", (1200, 630))
    assert (tags["image:width"], tags["image:height"]) == ("1200", "630")


@pytest.mark.parametrize(
    ("game", "shown"),
    [
        ({"first_dealer": 0}, "Still playing | Ana & Cy 0 · Bo & Di 0"),
        ({"winner": 1}, "Result | Ana & Cy · ★ Bo & Di"),
        ({"rules": {"hands": 8}, "final": [6, 6]}, "A tie | ★ Ana & Cy 6 · ★ Bo & Di 6"),
    ],
)
def test_a_games_picture_says_how_it_stands(club, drawn, game, shown):
    assert picture_of(club.play(**game).get_absolute_url()) == f"Tuesday Euchre | {shown}"


def test_a_quick_game_has_a_picture_in_the_language_of_its_page(db, drawn):
    game = Api().call("POST", "games/", {})
    address = f"/g/{game['id']}/"
    assert picture_of(address).startswith("A game of euchre | Still playing | Player 1 & Player 3")
    assert "Joueur 1 & Joueur 3" in picture_of(address, accept_language="fr")


def test_a_picture_is_drawn_once_for_each_change_and_no_address_gives_an_old_one(
    club, drawn, run_background
):
    game = club.play(final=[10, 4])
    night = Evening(club.organiser, club.slug, 0, counts=False)
    cards = [{"player": "Ana", "points": 61}, {"player": "Bo", "points": 58.5}]
    night.do("totals/", {"rows": cards}, "PUT")
    run_background()
    pages = [game.get_absolute_url(), night.page, f"/l/{club.slug}/"]
    first = [tags_at(page)["image"] for page in pages]
    ana, seen = f"{club.path}players/{game.players[0].pk}/", {*first}

    def at_first_addresses():
        run_background()
        drawn.clear()
        found = [Client().get(address).text.partition(" | ")[2] for address in first * 2]
        assert len(drawn) == 3
        return found[:3]

    def has_new_addresses():
        now = {tags_at(page)["image"] for page in pages}
        is_new = now.isdisjoint(seen)
        seen.update(now)
        return is_new

    assert at_first_addresses() == [
        "Final score | ★ Ana & Cy 10 · Bo & Di 4",
        "Points so far | 1. Ana 61 · 2. Bo 58.5",
        "Wins | 1. Ana 1 · 1. Cy 1 · 3. Bo 0 · 3. Di 0",
    ]
    assert not has_new_addresses()
    unchanged = {"If-None-Match": Client().get(first[0])["ETag"]}
    assert Client().get(first[0], headers=unchanged).status_code == 304

    club.organiser.call("PATCH", f"games/{game.uuid}/", {"final": [7, 10]})
    night.do(f"players/{game.players[0].pk}/", {"adjustment": -5}, "PATCH")
    assert at_first_addresses() == [
        "Final score | Ana & Cy 7 · ★ Bo & Di 10",
        "Points so far | 1. Bo 58.5 · 2. Ana 56",
        "Wins | 1. Bo 1 · 1. Di 1 · 3. Ana 0 · 3. Cy 0",
    ]
    assert has_new_addresses()
    assert Client().get(first[0], headers=unchanged).status_code == 200

    club.organiser.call("PATCH", ana, {"name": "Anaïs"})
    assert all("Anaïs" in each for each in at_first_addresses())
    assert has_new_addresses()

    assert club.organiser.send("POST", f"{ana}forget/").status_code < 300
    assert not any("Ana" in each for each in at_first_addresses())
    assert has_new_addresses()


def test_a_season_and_a_league_of_teams_show_their_own_tables(db, drawn, run_background):
    club = Club(kind="teams")
    assert picture_of(f"/l/{club.slug}/").endswith("No results yet")
    contest = Contest(club.organiser, club.slug, 3, name="Winter")
    home, away = sides_of(contest.matches[0])
    contest.play(home, away, (10, 4))
    season = {"name": "Long ago", "starts_on": "2001-01-01", "ends_on": "2001-12-31"}
    season = club.organiser.call("POST", f"{club.path}seasons/", season)["id"]
    run_background()
    for page in ("", f"teams/{contest.id}/"):
        assert picture_of(f"/l/{club.slug}/{page}").startswith(
            f"Winter | League points | 1. {home} 2"
        )
    before = tags_at(f"/l/{club.slug}/")["image"]
    contest.do("", {"name": "Spring"}, "PATCH")
    assert tags_at(f"/l/{club.slug}/")["image"] != before
    past = f"/l/{club.slug}/?season={season}"
    assert tags_at(past)["title"] == "Tuesday Euchre · Long ago"
    assert tags_at(past)["url"].endswith(past)
    assert picture_of(past).endswith("No results yet")


def test_each_recap_has_a_picture_of_its_own_result(club, drawn, run_background):
    for day, final in [(1, [10, 4]), (1, [10, 8]), (1, [3, 10]), (2, [0, 10])]:
        club.play(played_at=datetime(2001, 6, day, 12, tzinfo=UTC), final=final)
    season = {"name": "Summer", "starts_on": "2001-06-02", "ends_on": "2001-08-31"}
    season = club.organiser.call("POST", f"{club.path}seasons/", season)["id"]
    night = Evening(club.organiser, club.slug, 0)
    night.do("totals/", {"rows": [{"player": "Di", "points": 61}]}, "PUT")
    night.do("finish/")
    run_background()
    day = f"/l/{club.slug}/days/2001-06-01/"
    assert tags_at(day)["description"].startswith("Winners: Ana and Cy")
    assert picture_of(day).endswith("Won–lost | 1. Ana 2–1 · 1. Cy 2–1 · 3. Bo 1–2 · 3. Di 1–2")
    assert picture_of(f"/l/{club.slug}/days/2001-06-03/").endswith("No results yet")
    summer = picture_of(f"/l/{club.slug}/seasons/{season}/recap/")
    assert summer.endswith("Wins | 1. Bo 1 · 1. Di 1 · 3. Ana 0 · 3. Cy 0")
    assert picture_of(f"{night.page}recap/") == "Friday | Points | 1. Di 61"


def test_a_league_that_goes_private_takes_its_pictures_with_it(club, drawn):
    night = Evening(club.organiser, club.slug, 0)
    pages = [club.play(final=[10, 4]).get_absolute_url(), night.page, f"/l/{club.slug}/"]
    before = {at: Client().get(at) for at in (tags_at(page)["image"] for page in pages)}
    League.objects.update(visibility="private")
    for address, answer in before.items():
        assert (answer.status_code, answer["Cache-Control"]) == (200, "private, no-cache")
        assert Client().get(address, headers={"If-None-Match": answer["ETag"]}).status_code == 404
    member = club.browser()
    assert [tags_at(page, member) for page in pages] == [tags_at("/")] * 3


def test_a_deleted_game_has_no_picture(club, drawn):
    game = club.play(final=[10, 4])
    address = tags_at(game.get_absolute_url())["image"]
    assert Client().get(address).status_code == 200
    club.organiser.send("DELETE", f"games/{game.uuid}/")
    assert Client().get(address).status_code == 404


def test_a_crawler_gets_a_preview_from_a_keys_link_but_never_the_key(club):
    link, crawler = link_of(club.organiser_key), Client()
    tags = tags_at(link, crawler, **CRAWLER)
    assert (tags["title"], tags["url"]) == ("Tuesday Euchre", f"http://testserver/l/{club.slug}/")

    League.objects.update(visibility="private")
    assert tags_at(link, crawler, **CRAWLER) == tags_at("/")
    page = crawler.get(link, headers=CRAWLER)
    assert not re.search(f"Tuesday|{club.slug}|{club.organiser.key}", f"{page.text}{page.headers}")
    assert "euchre_device" not in crawler.cookies and not HeldKey.objects.exists()

    in_app = {
        "User-Agent": "Mozilla/5.0 (Linux; Android 14; wv) Mobile WhatsApp/2.24 [FB_IAB/FB4A]"
    }
    assert "Tuesday Euchre" in Client().get(link, follow=True, headers=in_app).text
