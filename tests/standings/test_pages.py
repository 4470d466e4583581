import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from tests.support.accounts import sign_up
from tests.support.figures import BELOW_ZERO, COMEBACK, march
from tests.support.organising import words

pytestmark = pytest.mark.sqlite


def page_of(league, name, rest=""):
    return f"players/{league.player(name).pk}/{rest}"


def names_in(league, query):
    return [row[1] for row in league.tables(query)["Standings"][1:]]


def test_the_standings_show_each_figure(two_nights):
    head, first, second, *_ = two_nights.tables()["Standings"]
    assert dict(zip(head, first, strict=True)) == {
        **{"Rank": "1", "Player": "Cy", "Wins": "2", "Losses": "1", "Ties": "1", "Games": "4"},
        **{"Win rate": "63% (2½/4)", "Point difference": "+7", "Skill rating": "1510 early guess"},
        **{"Points scored": "34", "Points given up": "27", "Last five games": "WWTL"},
        "Tie broken by": "",
    }
    assert second[0] == "2▲1"


def test_an_address_holds_the_sort_and_the_filters(two_nights):
    assert names_in(two_nights, "?sort=-points_against") == ["Bo", "Ana", "Cy", "Di", "Ed"]
    assert names_in(two_nights, "?sort=name&to=2025-03-04") == ["Ana", "Bo", "Cy", "Di"]
    assert names_in(two_nights, "?sort=nothing") == ["Cy", "Di", "Ana", "Bo", "Ed"]
    link = page_of(two_nights, "Ana", "?season=all&amp;to=2025-03-04")
    assert link in two_nights.page("?to=2025-03-04").text
    assert "No finished games here" in two_nights.words("?variant=bid")


def test_a_faulty_filter_is_named(two_nights):
    assert "This league has no such season." in two_nights.words("?season=0", 400)
    assert "The last day comes before" in two_nights.words("?from=2025-03-05&to=2025-03-04", 400)


def test_the_standings_open_on_the_season_in_progress_and_crown_one_that_is_over(two_nights):
    over = two_nights.add_season("First", "2025-03-01", "2025-03-04")["id"]
    two_nights.add_season("Long", "2025-03-05", "2899-12-31")
    assert names_in(two_nights, "")[0] == "Bo"
    assert "Champion ·" not in two_nights.words()
    assert "Champion · First Cy" in two_nights.words(f"?season={over}")
    assert "Champion ·" not in two_nights.words(f"?season={over}&from=2025-03-02")
    champions = two_nights.words("champions/")
    assert "Leading so far Bo 1–0–1" in champions
    assert "Champion Cy 2–0" in champions
    assert two_nights.tables("champions/")["Standings"][1][:3] == ["1", "Cy", "2"]


def test_a_page_says_when_it_is_behind(two_nights):
    assert "still being counted" not in two_nights.words()
    two_nights.play(final=[10, 0])
    assert "still being counted" in words(two_nights.phone.get(f"/l/{two_nights.slug}/stats/"))


def test_each_page_of_a_new_league_says_what_to_do_next(counted):
    for path in (
        "",
        "pairs/",
        "stats/",
        "records/",
        "partner-grid/",
        "head-to-head/",
        "partnerships/",
    ):
        assert "Start a game" in counted.words(path)
    assert "Add a season" in counted.words("champions/")
    counted.play()
    for rest in ("", "company/"):
        assert "has not finished a game yet" in counted.words(page_of(counted, "Ana", rest))


def test_a_players_page_has_each_variant_in_its_own_terms(counted):
    counted.play_each_variant()
    page = page_of(counted, "Ana")
    text, tables = counted.words(page), counted.tables(page)
    for shown in (
        "Rank 1 out of 4",
        "3–0100% (3/3)",
        "Won the last 3",
        "Best partner Cy 2 won, 0 lost",
    ):
        assert shown in text
    standard, three, bid = re.split(r"(?:Standard|Three-handed|Bid) euchre · 1 game", text)[1:]
    assert "How often they make it75% (3/4)" in standard
    assert "Points won or lost per call+1.00 (4)" in standard
    assert "Average bid4.0 (3)" in bid
    assert "Won from furthest below zero−4" in bid
    assert ["Loners" in each for each in (standard, three)] == [True, False]
    assert tables["Standard euchre · By seat"][1:] == [
        ["Dealer's left", "100% (2/2)", "100% (2/2)"],
        ["Dealer's partner", "50% (1/2)", "0% (0/1)"],
        ["Dealer's right", "0% (0/2)", "–unknown"],
        ["Dealer", "50% (1/2)", "100% (1/1)"],
    ]
    seats = [row[0] for row in tables["Three-handed euchre · By seat"][1:]]
    assert seats == ["Dealer's right", "Dealer"]
    assert tables["Bid euchre · By bid"][2] == ["Bid of 4", "1", "1", "0% (0/1)"]
    assert tables["Rating over time"][-1] == ["March 1, 2025", "1", "1510 early guess", "179"]
    assert counted.tables(f"{page}company/")["Partners"][1:] == [["Cy", "2–0", "100% (2/2)"]]
    french = counted.words(page, headers={"Accept-Language": "fr"})
    assert "Points gagnés ou perdus par prise+1,00 (4)" in french


def test_a_long_history_of_ratings_is_sampled_from_first_to_last(counted):
    counted.beat("Ana Cy", "Bo Di", 30, march(4).replace(year=2024))
    counted.beat("Ana Cy", "Bo Di", 15, march(4))
    ana = counted.profile("Ana")
    games = [each["game"] for each in ana["ratings"]]
    assert (len(games), games[0], games[-1]) == (40, 1, 45)
    assert ("Ana", ana["rating"]) in counted.column("standings/", "rating")
    assert len(counted.profile("Ana", "?from=2025-01-01")["ratings"]) == 15
    band = re.search(r'class="band" points="(.*?)"', counted.page(page_of(counted, "Ana")).text)
    assert len(band[1].split()) == 80


def test_a_merged_players_address_leads_to_the_one_kept(two_nights):
    old = page_of(two_nights, "Ed")
    two_nights.call("POST", "merges/", {"duplicate": "Ed", "kept": "Di"})
    assert page_of(two_nights, "Di") in two_nights.page(old, 302).url
    two_nights.page("players/0/", 404)


def test_someone_signed_in_can_say_this_is_me(two_nights):
    page = page_of(two_nights, "Ana")
    sign_up(two_nights.phone)
    action = re.search(
        r'action="(.*?)">\s*<input[^>]*>\s*<button[^>]* name="player"', two_nights.page(page).text
    )
    two_nights.phone.post(action[1], {"player": two_nights.player("Ana").pk})
    assert "This is you" in two_nights.words(page)


def test_the_head_to_head_page(two_nights):
    cy, bo = (two_nights.player(name).pk for name in ("Cy", "Bo"))
    text = two_nights.words(f"head-to-head/?one={cy}&other={bo}")
    assert "2Cy 1Bo Wins in 3 games against each other. Points: 28 to 21." in text
    assert "As partners 0–0–1 · 50% (½/1)" in text
    assert "Choose any two" in two_nights.words(f"head-to-head/?one={cy}")
    assert "two different players" in two_nights.words(f"head-to-head/?one={cy}&other={cy}", 400)
    assert "No player has this id." in two_nights.words(f"head-to-head/?one={cy}&other=x", 400)


def test_the_records_page_links_to_the_game(counted):
    game = counted.play(played_at=march(4), **BELOW_ZERO)
    assert "Won from furthest below zero −4 Ana, Cy March 4, 2025" in counted.words("records/")
    assert f"/g/{game.uuid}/chart/" in counted.page("records/").text


def test_the_partner_grid_has_a_square_for_each_pair_and_a_table(two_nights):
    assert two_nights.tables("partner-grid/")["Partner grid"][:2] == [
        ["Player", "Ana", "Bo", "Cy", "Di", "Ed"],
        ["Ana", "", "0% (0/1)", "50% (1/2)", "50% (½/1)", ""],
    ]
    squares = re.findall(
        r'<g class="(\w+ shade-\d)".*?<title>(.*?)<', two_nights.page("partner-grid/").text
    )
    assert len(squares) == 14
    assert {("ahead shade-1", "Ed · Bo · 1–0"), ("behind shade-1", "Ana · Bo · 0–1")} < {*squares}


def test_suggested_partnerships_lead_to_a_game_with_those_seats(two_nights):
    ana, bo, cy, ed = (two_nights.player(name).pk for name in ("Ana", "Bo", "Cy", "Ed"))
    three = f"partnerships/?players={ana}&players={bo}&players={cy}"
    assert (
        f"games/new/?players={ana},{bo},{ed},{cy}" in two_nights.page(f"{three}&players={ed}").text
    )
    for query in (three, "partnerships/?asked=yes"):
        assert "Choose from 4 to 200 players." in two_nights.words(query, 400)


def test_no_page_asks_more_of_the_database_as_games_are_added(counted, client):
    counted.play(played_at=march(1), **COMEBACK)
    ana, bo = (counted.player(name).pk for name in ("Ana", "Bo"))
    pinned = {
        "": 16,
        "?season=all": 9,
        "pairs/": 6,
        "stats/": 5,
        "records/": 7,
        "champions/": 8,
        "partner-grid/": 5,
        f"players/{ana}/": 11,
        f"head-to-head/?one={ana}&other={bo}": 10,
    }

    def queries(path):
        with CaptureQueriesContext(connection) as made:
            assert client.get(f"/l/{counted.slug}/{path}").status_code == 200
        return len(made)

    for years in ([], range(2005, 2025)):
        for year in years:
            counted.play(["Ana", "Bo", f"P{year}", "Di"], march(1).replace(year=year), **COMEBACK)
        counted.catch_up()
        assert {path: queries(path) for path in pinned} == pinned
