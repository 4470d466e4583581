"""A game of each variant, from the new-game page to the standings."""

import pytest
from playwright.sync_api import expect

from tests.support.table import start_game, take_key

NAMES = ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]
SEATS = {"two_handed": 2, "three_handed": 3, "call_partner": 5, "six_handed": 6, "bid_house": 6}
LONER = {"maker": 0, "alone": True, "result": "march"}
GAMES = {
    "standard": (
        {},
        [
            (LONER, [4, 0]),
            ({"maker": 1, "result": "made", "stuck": True}, [4, 1]),
            ({"maker": 3, "result": "euchred"}, [6, 1]),
            (LONER, [10, 1]),
        ],
    ),
    "three_handed": (
        {"target": 6},
        [
            ({"maker": 1, "result": "euchred"}, [2, 0, 2]),
            ({"maker": 0, "result": "march"}, [5, 0, 2]),
            ({"maker": 0, "result": "made"}, [6, 0, 2]),
        ],
    ),
    "bid": (
        {"target": 18},
        [
            ({"maker": 0, "bid": 5, "tricks": 2}, [-5, 4]),
            ({"kind": "passed"}, [-5, 4]),
            ({"maker": 2, "bid": 6, "alone": True, "tricks": 6}, [7, 4]),
            ({"maker": 2, "bid": 3, "alone": True, "tricks": 6}, [19, 4]),
        ],
    ),
    "bid_double": (
        {},
        [
            ({"maker": 0, "bid": 12, "alone": True, "tricks": 12}, [24, 0]),
            ({"maker": 1, "bid": 7, "tricks": 8}, [28, 8]),
            ({"maker": 0, "bid": 9, "alone": True, "tricks": 12}, [52, 8]),
        ],
    ),
    "two_handed": (
        {"target": 3},
        [({"maker": 1, "result": "euchred"}, [2, 0]), ({"maker": 0, "result": "made"}, [3, 0])],
    ),
    "call_partner": (
        {"target": 3},
        [
            ({"maker": 3, "partner": 0, "result": "march"}, [2, 0, 0, 2, 0]),
            ({"maker": 0, "partner": 1, "result": "made"}, [3, 1, 0, 2, 0]),
        ],
    ),
    "six_handed": ({}, [(LONER, [5, 0]), (LONER | {"maker": 4}, [10, 0])]),
    "bid_house": ({"target": 6}, [({"maker": 4, "bid": 5, "tricks": 6}, [6, 2])]),
    "buck": ({"target": 3}, [({"maker": 0, "tricks_by_side": [3, 2, 0, 0]}, [0, 1, 8, 8])]),
}


@pytest.mark.parametrize("variant", GAMES)
def test_a_game_is_played_to_its_end_and_reaches_the_standings(page, server, variant):
    rules, hands = GAMES[variant]
    league = server.make_league()
    take_key(page, league["scorekeeper_key"])
    players = NAMES[: SEATS.get(variant, 4)]
    table = start_game(page, league["slug"], players, variant, **rules)
    for hand, scores in hands:
        table.play(hand)
        assert table.scores == scores
    winners = {1: "Ana wins", 2: "Ana and Cy win", 3: "Ana, Cy and Ed win"}
    expect(page.locator("#ask")).to_have_text(winners[len(players) // len(scores)])
    if variant == "buck":  # Points are how far a player came down.
        scores = [rules["target"] - score for score in scores]

    rows = {row["player"]["name"]: row for row in server.standings(league)}
    assert (rows["Ana"]["wins"], rows["Ana"]["points_for"]) == (1, scores[0])
    assert (rows["Bo"]["losses"], rows["Bo"]["points_for"]) == (1, scores[1])
    page.locator("#pad").get_by_role("link", name="Standings").click()
    ana = page.get_by_role("row").filter(has=page.get_by_role("link", name="Ana", exact=True)).first
    expect(ana.locator(".rank")).to_contain_text("1")
