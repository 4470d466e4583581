"""Figures at other sizes of table, and for games out of the ordinary, worked out on paper."""

import pytest

from euchre_league.games import services
from tests.support.figures import march
from tests.support.meddling import SURE

pytestmark = pytest.mark.sqlite

SIX = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]
POINTS = ("points_for", "points_against", "points_per_game", "point_difference")


def row_of(league, name, path="standings/"):
    return next(row for row in league.get(path)["rows"] if row["player"]["name"] == name)


def values(row, *keys):
    return tuple(row[key] for key in keys)


def test_a_side_of_three_makes_three_pairs(counted):
    counted.play(SIX, variant="six_handed", final=[10, 4])
    pairs = counted.get("pairs/")["results"]
    won = [[each["name"] for each in pair["players"]] for pair in pairs if pair["wins"]]
    assert (len(pairs), won) == (6, [["Ana", "Cy"], ["Ana", "Ed"], ["Cy", "Ed"]])


@pytest.mark.parametrize(("seats", "sides"), [(2, 2), (5, 5), (6, 3), (8, 2), (8, 8)])
def test_a_winner_with_no_score_is_rated_at_any_table(counted, seats, sides):
    names = [*SIX, "Gus", "Hal"][:seats]
    counted.play(names, variant="bid_house", rules={"seats": seats, "sides": sides}, winner=1)
    for path in ("standings/", "standings/?variant=bid_house"):
        ratings = dict(counted.column(path, "rating"))
        assert [name for name in names if ratings[name] >= 1500] == names[1::sides]
        assert 1500 not in ratings.values()


def test_in_buck_points_are_how_far_one_came_down(counted):
    hands = [
        {"maker": 0, "tricks_by_side": [2, 3, None]},  # 10, 2, 5
        {"maker": 0, "tricks_by_side": [5, 0, None]},  # 5, 7, 5
        {"tricks_by_side": [5, 0, 0]},  # 0, 12, 10
    ]
    counted.play(SIX[:3], variant="buck", rules={"seats": 3, "target": 5}, hands=hands)
    assert counted.column("standings/", "wins", "points_for", "points_against") == [
        ("Ana", 1, 5, -5),
        ("Cy", 0, -5, 5),
        ("Bo", 0, -7, 5),
    ]
    [ana] = counted.profile("Ana")["by_variant"]
    assert (ana["comeback"]["size"], ana["margin"]["size"], ana["depth"]) == (8, 10, None)
    assert values(ana["stats"], "hands", "calls", "calls_euchred", "marches") == (3, 2, 1, 1)
    assert ana["stats"]["net_points_per_call"] == ((-5 - 3) + (5 - 0)) / 2
    defended = dict(counted.column("stats/", "euchre_rate"))
    assert (defended["Bo"]["out_of"], defended["Cy"]["out_of"]) == (2, 0)


def test_a_called_partner_shares_the_call_and_is_no_pair(counted):
    hands = [
        {"maker": 0, "partner": 3, "tricks": 2},
        {"maker": 0, "partner": 1, "tricks": 5},
        {"maker": 1, "tricks": 5},
    ]
    counted.play(SIX[:5], variant="call_partner", rules={"hands": 3}, hands=hands)
    assert counted.column("stats/", "side_euchred", "euchres", "lone_marches") == [
        ("Ana", 1, 0, 0),
        ("Bo", 0, 1, 1),
        ("Cy", 0, 1, 0),
        ("Di", 1, 0, 0),
        ("Ed", 0, 1, 0),
    ]
    assert row_of(counted, "Ana", "stats/")["net_points_per_call"] == (-2 + 2) / 2
    assert counted.get("pairs/")["results"] == []
    assert {"Loners tried", "Their side got euchred"} <= {*counted.tables("stats/")["Stats"][0]}


def test_a_special_call_has_no_height_and_an_adjustment_is_no_hand(counted):
    rules = {"target": 20, "special_calls": [{"name": "Moon", "wins": 12}]}
    hands = [
        {"maker": 0, "call": "moon", "tricks": 6},
        {"maker": 0, "bid": 4, "tricks": 4},
        {"kind": "adjustment", "points": [4, 0]},
    ]
    counted.play(variant="bid", rules=rules, hands=hands)
    ana = row_of(counted, "Ana", "stats/")
    assert values(ana, "hands", "calls", "loners", "lone_marches") == (2, 2, 1, 1)
    assert values(ana, "average_bid", "net_points_per_call") == (4, (12 + 2) / 2)
    assert row_of(counted, "Ana")["points_for"] == 20


@pytest.mark.parametrize(("from_hand", "credited", "other"), [(3, "Ed", "Ana"), (4, "Ana", "Ed")])
def test_hands_go_to_whoever_sat_and_the_result_to_whoever_played_most(
    counted, from_hand, credited, other
):
    game = counted.play(rules={"hands": 4}, hands=[{"maker": 0, "tricks": 3}] * 4)
    assert ("Ana", 4) in counted.column("stats/", "calls")
    services.substitute(game, 0, "Ed", SURE, from_hand)
    calls = dict(counted.column("stats/", "calls"))
    assert (calls["Ana"], calls["Ed"]) == (from_hand - 1, 5 - from_hand)
    table = dict(counted.column("standings/", "points_for"))
    assert table == {credited: 4, "Cy": 4, "Bo": 0, "Di": 0}
    assert [each["player"]["name"] for each in counted.profile("Cy")["partners"]] == [credited]
    assert values(counted.profile(other), "games", "rating", "form") == (0, None, [])
    page = counted.words(f"players/{counted.player(other).pk}/")
    assert "only sat in for part of a game" in page
    assert f"Hands recorded{calls[other]}" in page


def test_a_game_with_no_score_is_in_wins_and_ratings_and_in_no_figure_of_points(counted):
    counted.play(played_at=march(1), winner=0)
    ana = row_of(counted, "Ana")
    assert values(ana, "wins", *POINTS) == (1, None, None, None, None)
    assert ana["rating"] > 1500 > row_of(counted, "Bo")["rating"]
    assert values(row_of(counted, "Bo", "stats/"), "shutouts", "shut_out") == (None, None)
    records = {row["record"] for row in counted.get("records/")["rows"]}
    assert records == {"winning_streak", "losing_streak", "games"}

    counted.play(played_at=march(2), final=[10, 4])
    assert values(row_of(counted, "Ana"), "games", *POINTS) == (2, 10, 4, 10, 6)
    assert values(counted.get("pairs/")["results"][0], "games", *POINTS) == (2, 10, 4, 10, 6)


def test_games_with_no_score_do_not_choose_the_variant_of_the_points(counted):
    counted.play(variant="bid", final=[34, 20])
    for _ in range(2):
        counted.play(winner=1)
    ids = [counted.player(name).pk for name in ("Ana", "Bo")]
    paths = ["standings/", "pairs/", "players/{}/stats/", "players/{}/against/{}/"]
    assert {counted.get(path.format(*ids))["points_variant"] for path in paths} == {"bid"}
    assert row_of(counted, "Ana")["points_for"] == 34


def test_an_unchecked_game_is_marked_beside_its_record(counted):
    counted.play(final=[10, 4])
    player = f"players/{counted.player('Ana').pk}/"
    assert "Unchecked" not in counted.words("records/") + counted.words(player)
    counted.play(final=[25, 4], unchecked=True)
    assert "Unchecked" in counted.words("records/")
    assert "Biggest win21 Unchecked" in counted.words(player)


@pytest.mark.parametrize(
    ("seats", "sides", "names"),
    [
        (2, 2, []),
        (4, 2, ["Dealer's partner", "Dealer's right"]),
        (4, 4, ["2 seats left of the dealer", "Dealer's right"]),
        (6, 3, ["2 seats left", "Dealer's partner", "4 seats left", "Dealer's right"]),
    ],
)
def test_seats_are_named_as_at_their_table(counted, seats, sides, names):
    tricks = {"tricks_by_side": [8] + [0] * (sides - 1)} if sides > 2 else {"tricks": 8}
    rules = {"seats": seats, "sides": sides, "hands": seats}
    hands = [{"maker": 0, "bid": 4, **tricks}] * seats
    counted.play(SIX[:seats], variant="bid_house", rules=rules, first_dealer=0, hands=hands)
    tables = counted.tables(f"players/{counted.player('Ana').pk}/")
    [rows] = (rows for title, rows in tables.items() if title.endswith("By seat"))
    for row, name in zip(rows[1:], ["Dealer's left", *names, "Dealer"], strict=True):
        assert row[0].startswith(name)
