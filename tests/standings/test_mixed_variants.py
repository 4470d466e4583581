"""Points come from the variant with most games in view."""

import pytest

from tests.support.figures import BELOW_ZERO, march

pytestmark = pytest.mark.sqlite

POINTS = ("points_for", "points_against", "points_per_game", "point_difference")
NOTE = "points come only from the one played most here: Standard"


def three_handed(league, players, day=12):
    league.play(players.split(), march(day), variant="three_handed", final=[10, 3, 2])


def test_one_three_handed_game_changes_nobodys_points(two_nights):
    two_nights.add_season("March", "2025-03-01", "2025-03-31")
    two_nights.call("PATCH", "ranking/?past_seasons=true", {"metrics": ["points_for"]})
    before = two_nights.column("standings/", "rank", *POINTS)
    three_handed(two_nights, "Zed Ana Bo")
    after = two_nights.column("standings/", "rank", *POINTS)
    assert after == [*before, ("Zed", 6, None, None, None, None)]
    assert two_nights.get("standings/")["points_variant"] == "standard"
    [season] = two_nights.get("champions/")["results"]
    leaders = [(each["player"]["name"], each["points_for"]) for each in season["leaders"]]
    assert (leaders, season["points_variant"]) == ([("Cy", 34)], "standard")
    for page in ("", "stats/", "pairs/", "champions/"):
        assert NOTE in two_nights.words(page)
    assert "Points scored" in two_nights.tables()["Standings"][0]
    assert NOTE not in two_nights.words("?variant=standard")


def test_the_usual_ranking_keeps_its_tie_break(two_nights):
    three_handed(two_nights, "Xi Yan Zed")
    assert ("Ana", 3, "point_difference") in two_nights.column("standings/", "rank", "ahead_by")


def test_the_most_games_decide_and_not_the_most_seats(counted):
    counted.beat("Ana Cy", "Bo Di", 4, march(1))
    for _game in range(5):
        three_handed(counted, "Ana Bo Cy")
    assert counted.get("standings/")["points_variant"] == "three_handed"
    assert ("Ana", 9, 50) in counted.column("standings/", "wins", "points_for")
    assert counted.get("standings/?to=2025-03-01")["points_variant"] == "standard"
    pairs = counted.get("pairs/")
    assert (pairs["points_variant"], pairs["results"][0]["points_for"]) == ("standard", 40)


def test_players_pairs_and_meetings_take_their_points_from_it_too(two_nights):
    two_nights.play(played_at=march(12), **BELOW_ZERO)
    ana = two_nights.profile("Ana")
    assert (ana["games"], ana["points_for"], ana["points_variant"]) == (5, 33, "standard")
    with_cy = next(each for each in ana["partners"] if each["player"]["name"] == "Cy")
    assert (with_cy["games"], with_cy["points_for"]) == (3, 18)
    pair = two_nights.get("pairs/")["results"][0]
    assert (pair["games"], pair["points_for"], pair["points_per_game"]) == (3, 18, 9)
    ids = [two_nights.player(name).pk for name in ("Ana", "Bo")]
    met = two_nights.get("players/{}/against/{}/".format(*ids))
    assert (met["against"]["games"], met["against"]["points_for"]) == (4, 24)
    said = two_nights.words("head-to-head/?one={}&other={}".format(*ids))
    assert "Points: 24 to 18." in said
    assert NOTE in said


def test_a_spreadsheet_says_where_its_points_come_from(two_nights):
    three_handed(two_nights, "Cy Ana Bo")
    header, first, *_ = two_nights.page("tables/standings.csv").getvalue().decode().splitlines()
    row = dict(zip(header.split(","), first.split(","), strict=True))
    assert (row["Player"], row["Points for"]) == ("Cy", "34")
    assert row["Points come from"].startswith("Standard")


def test_the_best_night_is_chosen_by_those_points(counted):
    counted.call("PATCH", "ranking/", {"metrics": ["points_for"], "best_nights": 1})
    for day, final in ((1, [10, 2]), (2, [10, 9]), (3, [10, 1]), (4, [10, 0])):
        counted.play(played_at=march(day), final=final)
    three_handed(counted, "Bo Ana Cy", day=1)
    assert ("Bo", 9, 1) in counted.column("standings/", "points_for", "games")
