"""Each stat, on the games in `tests.support.figures`."""

import pytest

from tests.support.figures import BELOW_ZERO, COMEBACK, CUTTHROAT


def plain(stats):
    """With each rate as (count, out of)."""
    return {
        key: (value["count"], value["out_of"]) if isinstance(value, dict) else value
        for key, value in stats.items()
        if key != "player"
    }


def stats_of(league, name, query=""):
    rows = league.get(f"stats/{query}")["rows"]
    return plain(next(row for row in rows if row["player"]["name"] == name))


def calls(played, by):
    return [
        (each["value"], each["calls"], each["success"]["count"], each["set"]) for each in played[by]
    ]


def test_every_stat_of_a_standard_game(counted):
    counted.play(**COMEBACK)
    ana, bo = stats_of(counted, "Ana"), stats_of(counted, "Bo")
    assert {key: (ana[key], bo[key]) for key in ana} == {
        "games": (1, 1),
        "hands": (8, 8),
        "calls": (4, 3),
        "calls_made": (3, 2),
        "marches": (1, 1),
        "calls_euchred": (1, 1),
        "side_euchred": (1, 1),
        "euchres": (1, 1),
        "loners": (2, 1),
        "lone_marches": (1, 1),
        "stuck": (1, 1),
        "stuck_made": (1, 0),
        "farmers_hands": (1, 0),
        "shutouts": (0, 0),
        "shut_out": (0, 0),
        "call_rate": ((4, 8), (3, 8)),
        "call_success": ((3, 4), (2, 3)),
        "march_rate": ((1, 4), (1, 3)),
        "euchre_rate": ((1, 3), (1, 5)),
        "side_euchred_rate": ((1, 5), (1, 3)),
        "loner_rate": ((2, 4), (1, 3)),
        "loner_success": ((1, 2), (1, 1)),
        "stuck_rate": ((1, 2), (1, 2)),
        "stuck_success": ((1, 1), (0, 1)),
        "farmer_rate": ((1, 8), (0, 8)),
        "farmer_success": ((1, 1), (0, 0)),
        "net_points_per_call": ((-2 + 4 + 1 + 1) / 4, (1 + 4 - 2) / 3),
        "average_bid": (None, None),
    }
    cy = stats_of(counted, "Cy")
    assert (cy["calls_euchred"], cy["side_euchred"], cy["lone_marches"]) == (0, 1, 0)


def test_calls_by_seat_round_and_trump(counted):
    game = counted.play(**COMEBACK)
    [played] = counted.profile("Ana")["by_variant"]
    assert calls(played, "by_seat") == [
        ("1", 2, 2, 0),
        ("2", 1, 0, 1),
        ("3", 0, 0, 0),
        ("0", 1, 1, 0),
    ]
    assert [each["hands"] for each in played["by_seat"]] == [2, 2, 2, 2]
    assert calls(played, "by_round") == [("1", 2, 1, 1), ("2", 2, 2, 0)]
    assert calls(played, "by_trump") == [("clubs", 1, 1, 0), ("hearts", 3, 2, 1)]
    assert played["comeback"] == {"size": 7, "game": str(game.uuid)}
    assert (played["margin"]["size"], played["depth"], played["by_bid"]) == (3, None, [])


def test_a_bid_game_has_its_own_stats_and_a_passed_hand_is_no_call(counted):
    counted.play(**BELOW_ZERO)
    [played] = counted.profile("Ana")["by_variant"]
    ana = plain(played["stats"])
    assert (ana["hands"], ana["call_rate"], ana["calls_euchred"], ana["marches"]) == (
        4,
        (3, 4),
        1,
        1,
    )
    assert (ana["average_bid"], ana["net_points_per_call"]) == (4, (-7 + 2 + 6) / 3)
    assert calls(played, "by_bid") == [("3", 1, 1, 0), ("4", 1, 0, 1), ("5", 1, 1, 0)]
    assert [played[feat]["size"] for feat in ("depth", "comeback", "margin")] == [4, 7, 10]
    assert (ana["shutouts"], stats_of(counted, "Bo")["shut_out"]) == (1, 1)


def test_a_three_handed_game_is_counted_in_its_own_terms(counted):
    counted.play(**CUTTHROAT)
    ana, bo, cy = (counted.profile(name) for name in ("Ana", "Bo", "Cy"))
    stats = plain(ana["stats"])
    assert (stats["marches"], stats["loners"], stats["lone_marches"]) == (1, 0, 0)
    assert (stats["loner_rate"], stats["net_points_per_call"]) == ((0, 0), 3)
    assert [each["stats"]["euchres"] for each in (ana, bo, cy)] == [1, 0, 1]
    assert [each["points_against"] for each in (ana, bo, cy)] == [2, 5, 5]
    assert ana["partners"] == []
    met = {
        row["player"]["name"]: (row["games"], row["wins"], row["losses"]) for row in cy["opponents"]
    }
    assert met == {"Ana": (1, 0, 1), "Bo": (1, 0, 0)}


def test_variants_are_kept_apart_where_they_differ(counted):
    counted.play_each_variant()
    ana = counted.profile("Ana")
    # Her four calls in the standard game: −2, +4, +1 and +1.
    assert (ana["stats"]["calls"], ana["stats"]["net_points_per_call"]) == (8, 1)
    calls_in = {each["variant"]: each["stats"]["calls"] for each in ana["by_variant"]}
    assert calls_in == {"standard": 4, "bid": 3, "three_handed": 1}
    assert counted.profile("Ana", "?from=2025-03-02&to=2025-03-02")["variants"] == ["bid"]


def test_a_final_score_alone_leaves_the_stats_of_hands_unknown(counted):
    counted.play(final=[10, 4])
    ana = stats_of(counted, "Ana")
    known = {key: value for key, value in ana.items() if value not in (None, (0, 0))}
    assert known == {"games": 1, "hands": 0, "shutouts": 0, "shut_out": 0}
    assert "Only final scores were recorded." in counted.words("stats/")


def test_a_rate_is_taken_only_over_hands_that_recorded_the_fact(counted):
    hands = [{"points": [2, 0]}, {"maker": 0, "points": [1, 0]}, {"maker": 1, "points": [2, 0]}]
    counted.play(rules={"target": 5}, hands=hands)
    ana = stats_of(counted, "Ana")
    assert (ana["hands"], ana["call_rate"], ana["euchre_rate"]) == (3, (1, 2), (1, 1))
    assert (ana["marches"], ana["stuck"], ana["stuck_rate"]) == (0, None, (0, 0))
    assert counted.profile("Ana")["by_variant"][0]["by_seat"] == []


def test_streaks_end_at_a_tie(counted):
    finals = {"W": [10, 4], "L": [4, 10], "T": [5, 5]}
    for letter in "WLWWWTWWLL":
        counted.play(final=finals[letter], time_called=letter == "T")
    ana, bo = counted.profile("Ana"), counted.profile("Bo")
    keys = ("streak", "winning_streak", "losing_streak")
    assert [[each[key] for key in keys] for each in (ana, bo)] == [[-2, 3, 2], [2, 2, 3]]
    assert ana["form"] == ["tie", "win", "win", "loss", "loss"]


def test_one_win_from_one_does_not_beat_fourteen_from_twenty(counted):
    counted.beat("Ana Bo", "Xi Yo")
    counted.beat("Ana Cy", "Xi Yo", 14)
    counted.beat("Xi Yo", "Ana Cy", 6)
    counted.beat("Xi Zed", "Ana Di", 3)
    counted.beat("Xi Wu", "Ana Ed")
    ana = counted.profile("Ana")
    keys = ("best_partner", "worst_partner", "favourite_opponent", "nemesis")
    assert [ana[key]["name"] for key in keys] == ["Cy", "Di", "Yo", "Zed"]
    steadied = [(row["player"]["name"], row["steadied"]) for row in ana["partners"]]
    assert steadied == [("Cy", 19 / 30), ("Bo", 6 / 11), ("Ed", 5 / 11), ("Di", 5 / 13)]
    assert counted.profile("Bo")["nemesis"] is None


def test_head_to_head(two_nights):
    ana, bo = (two_nights.player(name).pk for name in ("Ana", "Bo"))
    met = two_nights.get(f"players/{ana}/against/{bo}/")
    assert [each["player"]["name"] for each in met["players"]] == ["Ana", "Bo"]
    assert met["against"] == {
        **{"games": 3, "wins": 1, "losses": 1, "ties": 1, "win_rate": 0.5},
        **{"points_for": 24, "points_against": 18},
    }
    assert [met["together"][key] for key in ("games", "losses", "points_for")] == [1, 1, 9]
    assert len(met["latest_games"]) == 4
    first_night = two_nights.get(f"players/{ana}/against/{bo}/?to=2025-03-04")
    assert first_night["latest_games"] == met["latest_games"][2:]
    assert two_nights.refusal("GET", f"players/{ana}/against/{ana}/") == (400, "invalid", "other")
    assert two_nights.refusal("GET", f"players/{ana}/against/0/")[0] == 404


def test_league_records_stay_with_the_first_game_to_set_them(counted):
    comeback, bid, cutthroat = (str(game.uuid) for game in counted.play_each_variant())
    counted.play(["Ed", "Flo", "Gus", "Hal"], **COMEBACK)
    rows = [
        (row["record"], row["size"], " ".join(each["name"] for each in row["holders"]), row["game"])
        for row in counted.get("records/")["rows"]
    ]
    assert rows == [
        ("winning_streak", 3, "Ana", None),
        ("losing_streak", 3, "Bo", None),
        ("shutouts", 1, "Ana Cy", None),
        ("lone_marches", 1, "Ana Bo Ed Flo", None),
        ("euchres", 3, "Ana Cy", None),
        ("games", 3, "Ana Bo Cy", None),
        ("comeback", 7, "Ana Cy", comeback),
        ("margin", 3, "Ana Cy", comeback),
        ("margin", 3, "Ana", cutthroat),
        ("comeback", 7, "Ana Cy", bid),
        ("depth", 4, "Ana Cy", bid),
        ("margin", 10, "Ana Cy", bid),
    ]


def test_a_season_has_champions_once_it_is_over(two_nights):
    two_nights.add_season("First", "2025-03-01", "2025-03-04")
    two_nights.add_season("Empty", "2025-03-05", "2025-03-06")
    two_nights.add_season("Long", "2025-03-07", "2899-12-31")
    two_nights.add_season("Next", "2900-01-01", "2900-12-31")
    rows = [
        (
            *(row["season"]["name"], row["state"], row["players"]),
            [each["player"]["name"] for each in row["leaders"]],
            [each["name"] for each in row["champions"]],
        )
        for row in two_nights.get("champions/")["results"]
    ]
    assert rows == [
        ("Next", "to_come", 0, [], []),
        ("Long", "in_progress", 5, ["Bo"], []),
        ("Empty", "over", 0, [], []),
        ("First", "over", 4, ["Cy"], ["Cy"]),
    ]


def test_even_partnerships_put_the_best_with_the_worst(two_nights):
    two_nights.call("POST", "players/", {"name": "New"})
    ids = [str(two_nights.player(name).pk) for name in ("Ana", "Bo", "Cy", "Ed", "New")]
    seating = two_nights.get(f"partnerships/?players={','.join(ids)}")
    [table] = seating["tables"]
    assert [each["name"] for each in table["players"]] == ["Ana", "Bo", "Ed", "Cy"]
    assert table["odds"] == pytest.approx([0.5, 0.5], abs=0.002)
    assert [each["name"] for each in seating["sitting_out"]] == ["New"]
    for given, code in [
        (ids[:3], "bad_players"),
        (ids + ids[:1], "bad_players"),
        ([*ids, "0"], "unknown_player"),
    ]:
        refusal = two_nights.refusal("GET", f"partnerships/?players={','.join(given)}")
        assert refusal == (400, code, "players")
