"""Matches of several games, a competition's own points and tie-breaks, and dead ties."""

import pytest

from tests.support.organising import words
from tests.support.teams import OpenForm, dead_tie


def column(season, name):
    return [(team, row[name]) for team, row in season.table.items()]


def test_every_game_of_a_match_is_played_and_counts_by_the_competitions_points(contest):
    season = contest(3, games_per_match=4, points={"win": 3, "game": 1})
    assert season.get()["points"] == {"win": 3, "tie": 1, "game": 1}
    season.play("Aces", "Bowers", (10, 1), (10, 2), (10, 3))
    assert season.match("Aces", "Bowers")["status"] == "playing"
    assert season.table["Aces"]["league_points"] == 0
    season.play("Aces", "Bowers", (4, 10))
    season.play("Bowers", "Clubs", (10, 0), (10, 0), (9, 10), (9, 10))
    season.play("Aces", "Clubs", (10, 0))
    season.forfeit("Aces", "Clubs")
    names = ("league_points", "wins", "ties", "games_won", "games_lost", "points_for")
    assert [(team, *map(row.get, names)) for team, row in season.table.items()] == [
        ("Clubs", 10, 1, 1, 6, 2, 20),
        ("Aces", 6, 1, 0, 3, 5, 34),
        ("Bowers", 4, 0, 1, 3, 5, 54),
    ]
    assert season.refusal("", {"games_per_match": 3}, "PATCH")["code"] == "under_way"

    season.do("", {"ranked_by": ["games_won", "points_for"]}, "PATCH")
    assert column(season, "tie_break") == [
        ("Clubs", None),
        ("Bowers", "points_for"),
        ("Aces", None),
    ]
    season.do("", {"ranked_by": ["games_won", "head_to_head"]}, "PATCH")
    assert list(season.table) == ["Clubs", "Aces", "Bowers"]


@pytest.mark.sqlite
def test_settings_that_cannot_be_are_refused_by_name(contest):
    season = contest(2)
    for name, values in {
        "games_per_match": [0, 16],
        "points": [{"win": -1}, {"win": 1.5}, {"loss": 1}, [2]],
        "ranked_by": [[], ["luck"], ["games_won", "games_won"]],
    }.items():
        for value in values:
            refusal = season.refusal("", {name: value}, "PATCH")
            assert (refusal["status"], refusal["field"].split(".")[0]) == (400, name)


@pytest.mark.sqlite
def test_the_pages_set_the_points_and_take_the_fifteenth_game(club, contest):
    season, browser = contest(2), club.browser()
    form = OpenForm(browser, f"{season.page}settings/", "points_win")
    assert "“head-to-head” twice" in words(form.send(ranked_by_0="head_to_head"))
    form.send(games_per_match=15, points_game=1, ranked_by_0="games_won", ranked_by_2="")
    assert (
        "Each game won adds 1. Teams are ranked by games won, then head-to-head, then points"
        in (words(browser.get(season.page)))
    )
    season.play("Aces", "Bowers", *[(10, 0)] * 14)
    page = f"{season.page}matches/{season.matches[0]['id']}/"
    assert OpenForm(browser, page, "final0").send(final0=10, final1=0).status_code == 303
    assert sum(row["games_won"] for row in season.table.values()) == 15


def test_the_organiser_settles_a_dead_tie_for_a_play_off_seat(club):
    season = dead_tie(club.organiser, club.slug, playoff_teams=2)
    aces, bowers, clubs = season.ids.values()
    assert column(season, "rank") == [("Aces", 1), ("Bowers", 1), ("Clubs", 1)]
    assert season.bracket == [("Aces", "Bowers")]
    for teams in ([clubs, aces], [clubs, aces, aces], [clubs, aces, bowers, bowers]):
        assert season.refusal("table/ties/", {"teams": teams}, "PUT")["code"] == "not_level"

    table = season.do("table/ties/", {"teams": [clubs, aces, bowers]}, "PUT")
    assert [(tie["rank"], tie["settled"]) for tie in table["dead_ties"]] == [(1, True)]
    assert [row["tie_break"] for row in table["rows"]] == ["organiser", "organiser", None]
    assert column(season, "rank") == [("Clubs", 1), ("Aces", 2), ("Bowers", 3)]

    # A correction that parts the teams overrules the decision, which returns with the tie.
    scores = season.api.call("GET", season.last_game)["scores"]
    closer = [10 if each == 10 else 9 for each in scores]
    season.api.call("PATCH", f"{season.last_game}?drop_later=true", {"final": closer})
    assert list(season.table) == ["Aces", "Bowers", "Clubs"]
    season.api.call("PATCH", f"{season.last_game}?drop_later=true", {"final": scores})

    final = season.play("Clubs", "Aces", (10, 3)).split("/")[1]
    assert season.refusal("", {"points": {"win": 3}}, "PATCH")["code"] == "under_way"
    assert season.refusal("table/ties/", method="DELETE")["games"] == [final]
    assert season.champions == ["Clubs"]
    season.do("table/ties/?drop_later=true", method="DELETE")
    assert season.bracket == [("Aces", "Bowers")]


@pytest.mark.sqlite
def test_the_overview_offers_to_settle_a_tie_once_the_table_is_final(club, contest):
    early, browser = contest(2), club.browser()
    body = {"teams": list(early.ids.values())}
    assert early.refusal("table/ties/", body, "PUT")["code"] == "table_not_final"
    season = dead_tie(club.organiser, club.slug)
    aces, _bowers, clubs = season.ids.values()
    assert "Level on everything: Aces · Bowers · Clubs." in words(browser.get(season.page))
    form = OpenForm(browser, f"{season.page}ties/", "place0")
    assert "Name each of the teams" in words(form.send(place0=clubs))
    assert form.send(place2=aces).status_code == 303
    assert season.champions == ["Clubs"]
    assert "Level on everything" not in words(browser.get(season.page))
    browser.post(f"{season.page}ties/", {"action": "unsettle"})
    assert season.champions == ["Aces", "Bowers", "Clubs"]
