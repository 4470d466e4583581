"""A round robin's matches, dates, forfeits and table."""

from collections import Counter

import pytest

from tests.support.teams import sides_of

FIGURES = ("rank", "league_points", "wins", "ties", "losses", "forfeits", "points_for")


def figures(season):
    return [(name, *(row[each] for each in FIGURES)) for name, row in season.table.items()]


def dates(season):
    return [each["starts_at"][5:] for each in season.get("rounds/")["results"]]


@pytest.mark.sqlite
def test_five_teams_meet_at_home_and_away_and_each_rests_twice(contest):
    season = contest(5, format="double_round_robin")
    rounds = season.get("rounds/")["results"]
    assert len({sides_of(match) for match in season.matches}) == len(season.matches) == 20
    assert Counter(bye["name"] for r in rounds for bye in r["byes"]) == dict.fromkeys(season.ids, 2)
    own = season.get(f"matches/?team={season.ids['Clubs']}")["results"]
    assert ["Clubs" in sides_of(match) for match in own] == [True] * 8


def test_weekly_rounds_keep_their_hour_when_the_clocks_change(contest):
    season = contest(4, starts_at="2026-03-03T19:00")
    assert dates(season) == ["03-03T19:00:00-05:00", "03-10T19:00:00-04:00", "03-17T19:00:00-04:00"]


@pytest.mark.sqlite
def test_on_one_night_each_round_allows_for_its_games(contest):
    season = contest(4, days_between=0, game_minutes=30, playoff_teams=4, best_of=3)
    assert [each[6:11] for each in dates(season)] == ["19:00", "19:30", "20:00", "20:30", "22:00"]


def test_a_moved_round_takes_later_ones_along_but_not_a_match_with_its_own_date(contest):
    season = contest(6, starts_at="2026-02-17T19:00")
    own = f"matches/{season.matches[3]['id']}/"
    season.do(own, {"starts_at": "2026-02-26T12:00"}, "PATCH")
    moved = {"starts_at": "2026-03-03T19:00", "later_too": True}
    season.do("rounds/round_robin/2/", moved, "PATCH")
    season.do("rounds/round_robin/4/", {"starts_at": "2026-03-18T20:00"}, "PATCH")
    assert [each[:11] for each in dates(season)] == [
        *("02-17T19:00", "03-03T19:00", "03-10T19:00", "03-18T20:00", "03-24T19:00")
    ]
    assert season.get(own)["starts_at"] == "2026-02-26T12:00:00-05:00"
    assert season.refusal(own, {"starts_at": "0002-01-01T00:00"}, "PATCH")["field"] == "starts_at"


@pytest.mark.sqlite
def test_the_table_counts_wins_ties_and_forfeits(club, contest):
    season = contest(4, rules={"hands": 8, "target": None})
    season.play("Aces", "Bowers", (7, 7))
    season.play("Aces", "Clubs", (4, 9))
    season.play("Bowers", "Clubs", (12, 3))
    season.forfeit("Dealers", "Aces")
    both = {"teams": [season.ids["Dealers"], season.ids["Bowers"]]}
    season.do(f"matches/{season.match('Dealers', 'Bowers')['id']}/forfeit/", both, "PUT")
    assert (season.get("table/")["final"], season.champions) == (False, [])
    season.play("Dealers", "Clubs", (8, 6))
    assert figures(season) == [
        ("Bowers", 1, 3, 1, 1, 1, 1, 19),
        ("Aces", 2, 3, 1, 1, 1, 0, 11),
        ("Dealers", 3, 2, 1, 0, 2, 2, 8),
        ("Clubs", 4, 2, 1, 0, 2, 0, 18),
    ]
    tie_breaks = [row["tie_break"] for row in season.table.values()]
    assert tie_breaks == ["point_difference", None, "head_to_head", None]
    assert (season.champions, club.league.games.count()) == (["Bowers"], 4)


@pytest.mark.sqlite
def test_teams_level_on_everything_share_the_title(contest):
    season = contest(3)
    for winner, loser in [("Aces", "Bowers"), ("Bowers", "Clubs"), ("Clubs", "Aces")]:
        season.play(winner, loser, (10, 5))
    assert season.champions == ["Aces", "Bowers", "Clubs"]


def test_a_forfeit_can_be_taken_back_and_never_replaces_a_result(contest):
    season = contest(3)
    match = season.forfeit("Aces", "Bowers")
    path = f"matches/{match['id']}/"
    assert (match["status"], match["winner"]["name"]) == ("forfeited", "Bowers")
    assert season.refusal(f"{path}games/")["code"] == "match_over"
    stranger = {"teams": [season.ids["Clubs"]]}
    assert season.refusal(f"{path}forfeit/", stranger, "PUT")["code"] == "not_in_match"
    assert season.do(f"{path}forfeit/", method="DELETE")["status"] == "ready"
    season.play("Aces", "Bowers", (10, 0))
    late = {"teams": [season.ids["Aces"]]}
    assert season.refusal(f"{path}forfeit/", late, "PUT")["code"] == "match_over"


def test_a_substitute_plays_for_the_team_and_a_stranger_does_not(club, contest):
    season = contest(2)
    games = f"matches/{season.matches[0]['id']}/games/"
    refusal = season.refusal(games, {"away": ["Cy", "Sam"]})
    assert refusal["detail"].startswith("Sam is not in the team Bowers.")
    assert season.refusal(games, {"home": ["Sam", "sam"]})["code"] == "bad_players"
    game = season.do(games, {"home": ["Ana", "Sam"], "final": [10, 6]})
    assert [each["name"] for each in game["players"]] == ["Ana", "Cy", "Sam", "Di"]
    assert game["played_at"] == "2026-01-06T19:00:00-05:00"
    assert season.champions == ["Aces"]


def test_a_score_may_come_again_but_replaces_nothing(club, contest):
    season = contest(2, format="knockout", best_of=3)
    games = f"matches/{season.matches[0]['id']}/games/"
    started = season.do(games)
    assert season.do(games)["id"] == started["id"]
    for _twice in range(2):
        assert season.do(games, {"number": 1, "final": [10, 4]})["id"] == started["id"]
    assert season.refusal(games, {"number": 1, "final": [4, 10]})["field"] == "final"
    assert season.refusal(games, {"number": 3})["expected"] == 2
    assert season.refusal(games, {"final": [3, 4]})["field"] == "final"
    club.organiser.call(
        "POST", f"{season.start('Aces', 'Bowers')}hands/", {"maker": 0, "tricks": 3}
    )
    assert season.refusal(games, {"final": [10, 4]})["code"] == "conflict"
    assert [each["scores"] for each in season.matches[0]["games"]] == [[10, 4], [1, 0]]


@pytest.mark.sqlite
def test_an_abandoned_game_is_played_again(contest):
    season = contest(2)
    first = season.start("Aces", "Bowers")
    season.api.call("POST", f"{first}abandon/")
    assert season.play("Aces", "Bowers", (3, 10)) != first
    assert season.api.refusal("POST", f"{first}resume/")["code"] == "affects_later"
    assert season.champions == ["Bowers"]


@pytest.mark.parametrize("counts", [True, False])
def test_its_games_count_in_the_league_unless_told_not_to(club, contest, counts, run_background):
    def wins_in_the_league():
        run_background()
        rows = club.stranger.call("GET", f"{club.path}standings/")["rows"]
        return {row["player"]["name"]: row["wins"] for row in rows}

    counted = {"Ana": 1, "Bo": 1, "Cy": 0, "Di": 0}
    season = contest(2, counts=counts)
    season.play("Aces", "Bowers", (10, 2))
    assert wins_in_the_league() == (counted if counts else {})
    season.do("", {"counts": not counts}, "PATCH")
    assert wins_in_the_league() == ({} if counts else counted)
