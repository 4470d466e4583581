"""Each metric and option of the ranking, on the games of `two_nights`."""

from datetime import UTC, datetime

import pytest

from scoring.ranking import METRICS, NIGHT_METRICS
from tests.support.figures import Counted, march

pytestmark = pytest.mark.sqlite

# Each player's rank and value, when the league ranks by that metric alone.
BY_METRIC = {
    "wins": [("Cy", 1, 2), ("Ana", 2, 1), ("Bo", 2, 1), ("Di", 2, 1), ("Ed", 5, 1)],
    "win_rate": [
        ("Ed", 1, 1),
        ("Cy", 2, 0.625),
        ("Di", 3, 0.5),
        ("Ana", 4, 0.375),
        ("Bo", 4, 0.375),
    ],
    "league_points": [("Cy", 1, 5), ("Ana", 2, 3), ("Bo", 2, 3), ("Di", 2, 3), ("Ed", 5, 2)],
    "points_for": [("Cy", 1, 34), ("Ana", 2, 33), ("Bo", 3, 27), ("Di", 4, 18), ("Ed", 5, 10)],
    "points_per_game": [
        ("Ed", 1, 10),
        ("Cy", 2, 8.5),
        ("Ana", 3, 8.25),
        ("Bo", 4, 6.75),
        ("Di", 5, 6),
    ],
    "point_difference": [("Cy", 1, 7), ("Ana", 2, 5), ("Ed", 3, 2), ("Bo", 4, -7), ("Di", 4, -7)],
    "head_to_head": [("Cy", 1, 2), ("Ed", 1, 2), ("Di", 3, 0), ("Ana", 4, -2), ("Bo", 4, -2)],
    "opponent_strength": [
        *(("Ana", 1, 4.375 / 8), ("Bo", 2, 4 / 8), ("Ed", 2, 1 / 2)),
        *(("Cy", 4, 3.875 / 8), ("Di", 5, 0.458333333)),
    ],
    "lone_marches": [("Ana", 1, 1), ("Bo", 2, 0), ("Cy", 2, 0), ("Ed", 2, 0), ("Di", 5, None)],
    "rating": [
        ("Ed", 1, 1511),
        ("Cy", 2, 1510),
        ("Di", 3, 1500),
        ("Ana", 4, 1490),
        ("Bo", 4, 1490),
    ],
}


# test_weekly_club.py has the metrics of nights.
@pytest.mark.parametrize("metric", [each for each in METRICS if each not in NIGHT_METRICS])
def test_each_metric_ranks(two_nights, metric):
    two_nights.call("PATCH", "ranking/", {"metrics": [metric]})
    assert two_nights.column("standings/", "rank", metric) == BY_METRIC[metric]
    assert len(two_nights.tables()["Standings"]) == 6


def test_the_usual_order_says_what_set_each_row_apart(two_nights):
    keys = ("games", "wins", "losses", "ties", "points_against", "ahead_by", "behind_by")
    assert two_nights.column("standings/", *keys) == [
        ("Cy", 4, 2, 1, 1, 27, "wins", None),
        ("Di", 3, 1, 1, 1, 25, "win_rate", "wins"),
        ("Ana", 4, 1, 2, 1, 28, "point_difference", "win_rate"),
        ("Bo", 4, 1, 2, 1, 34, "wins", "point_difference"),
        ("Ed", 1, 1, 0, 0, 8, None, "wins"),
    ]


def test_form_and_movement_are_since_the_night_before(two_nights):
    assert two_nights.column("standings/", "movement", "form") == [
        ("Cy", 0, ["win", "win", "tie", "loss"]),
        ("Di", 1, ["loss", "win", "tie"]),
        ("Ana", -1, ["win", "loss", "tie", "loss"]),
        ("Bo", 0, ["loss", "loss", "tie", "win"]),
        ("Ed", None, ["win"]),
    ]


def test_head_to_head_counts_only_games_among_those_level(two_nights):
    two_nights.call("PATCH", "ranking/", {"metrics": ["wins", "head_to_head"]})
    rows = two_nights.column("standings/", "head_to_head")
    assert rows == [("Cy", None), ("Di", 1), ("Ana", 0), ("Bo", -1), ("Ed", None)]


def test_league_points_take_the_leagues_own_values(two_nights):
    points = {"win": 5, "tie": 2, "loss": 1}
    two_nights.call("PATCH", "ranking/", {"metrics": ["league_points"], "points": points})
    rows = two_nights.column("standings/", "league_points")
    assert rows == [("Cy", 13), ("Ana", 9), ("Bo", 9), ("Di", 8), ("Ed", 5)]


def test_guests_and_those_with_too_few_games_are_listed_with_no_rank(two_nights):
    two_nights.call("PATCH", "ranking/", {"min_games": 3})
    two_nights.call("PATCH", f"players/{two_nights.player('Cy').pk}/", {"guest": True})
    assert two_nights.column("standings/", "rank", "unranked") == [
        ("Di", 1, None),
        ("Ana", 2, None),
        ("Bo", 3, None),
        ("Cy", None, "guest"),
        ("Ed", None, "too_few_games"),
    ]
    assert "It takes 3 games to be ranked." in two_nights.words()


def test_only_the_best_nights_count(two_nights):
    two_nights.call("PATCH", "ranking/", {"best_nights": 1})
    assert two_nights.column("standings/", "wins", "points_for", "games", "games_played") == [
        ("Cy", 2, 20, 2, 4),
        ("Bo", 1, 16, 2, 4),
        ("Ed", 1, 10, 1, 1),
        ("Ana", 1, 19, 2, 4),
        ("Di", 1, 12, 2, 3),
    ]
    assert "Only a player's best night counts." in two_nights.words()


def test_a_game_that_is_open_or_abandoned_is_no_loss(two_nights):
    before = two_nights.get("standings/")
    lost = {"hands": [{"maker": 0, "result": "euchred"}]}
    two_nights.play(**lost)
    two_nights.organiser.call("POST", f"games/{two_nights.play(**lost).uuid}/abandon/")
    assert two_nights.get("standings/") == before
    assert "Games in play 1" in two_nights.words()


def test_a_rating_is_as_it_stood_at_the_end_of_the_period(counted):
    counted.beat("Ana Cy", "Bo Di", played_at=march(4))
    counted.beat("Bo Di", "Ana Cy", 40, march(11))
    keys = ("rating", "rating_band", "provisional")
    assert counted.column("standings/?to=2025-03-04", *keys)[::2] == [
        ("Ana", 1510, 179, True),
        ("Bo", 1490, 179, True),
    ]
    name, rating, _band, provisional = counted.column("standings/", *keys)[0]
    assert (name, rating > 1600, provisional) == ("Bo", True, False)


def test_a_game_at_11_pm_belongs_to_that_evening(db, run_background):
    league = Counted(run_background, time_zone="America/Toronto")
    league.beat("Ana Cy", "Bo Di", played_at=datetime(2025, 4, 1, 3, tzinfo=UTC))
    league.add_season("Winter", "2025-01-01", "2025-03-31")
    for query, rows in {"season=Winter": 4, "to=2025-03-31": 4, "from=2025-04-01": 0}.items():
        assert len(league.get(f"standings/?{query}")["rows"]) == rows


def test_pairs_have_a_table(two_nights):
    keys = ("rank", "wins", "losses", "ties", "points_for", "lone_marches")
    rows = [
        (" ".join(player["name"] for player in row["players"]), *(row[key] for key in keys))
        for row in two_nights.get("pairs/")["results"]
    ]
    assert rows == [
        ("Bo Ed", 1, 1, 0, 0, 10, 0),
        ("Cy Di", 2, 1, 0, 0, 10, None),
        ("Ana Cy", 3, 1, 1, 0, 18, 1),
        ("Ana Di", 4, 0, 0, 1, 6, None),
        ("Bo Cy", 4, 0, 0, 1, 6, None),
        ("Ana Bo", 6, 0, 1, 0, 9, None),
        ("Bo Di", 7, 0, 1, 0, 2, None),
    ]
