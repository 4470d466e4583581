from random import Random

import pytest

from tests.scoring.table import error_of, score, told
from tests.support.random_games import random_final

BID, THREE = {"variant": "bid"}, {"variant": "three_handed"}


@pytest.mark.parametrize(
    ("game", "results"),
    [
        ({"final": [10, 0]}, ("win", "loss")),
        ({"final": [9, 13]}, ("loss", "win")),
        ({"final": [14, 12], "rules": {"win_by": 2}}, ("win", "loss")),
        ({"final": [9, 9], "rules": {"hands": 12}}, ("tie", "tie")),
        ({"final": [5, 1], "rules": {"hands": 2}, "no_ties": True}, ("win", "loss")),
        ({"final": [7, 4], "time_called": True}, ("win", "loss")),
        ({"final": [0, 0], "time_called": True}, ("tie", "tie")),
        ({"final": [10, 3], "lone_marches": [1, 0, 1, 0]}, ("win", "loss")),
        ({"final": [11, 10, 4], **THREE}, ("win", "loss", "loss")),
        ({"final": [-12, 33], **BID}, ("loss", "win")),
        ({"final": [32, 34], **BID}, ("loss", "win")),
        ({"final": [32, 34], "winner": 0, **BID}, ("win", "loss")),
        ({"final": [32, 32], "winner": 1, **BID}, ("loss", "win")),
    ],
)
def test_a_game_may_be_only_a_final_score(game, results):
    sheet = score(game)
    assert (list(sheet.scores), sheet.results, sheet.lines) == (game["final"], results, [])


@pytest.mark.parametrize(
    ("game", "field", "sentence"),
    [
        (
            {"final": [10, 10]},
            "final",
            "No game at this table can end 10 to 10. The game is to 10.",
        ),
        ({"final": [14, 3]}, "final", "No game at this table can end 14 to 3. The game is to 10."),
        (
            {"final": [10, -1]},
            "final",
            "No game at this table can end 10 to −1. The game is to 10.",
        ),
        (
            {"final": [14, 3], "time_called": True},
            "final",
            "No game at this table can end 14 to 3. The game is to 10.",
        ),
        (
            {"final": [10, 2], "start": [0, 3]},
            "final",
            "No game at this table can end 10 to 2. The game is to 10.",
        ),
        (
            {"final": [7, 4]},
            "final",
            "At 7 to 4 the game isn't over. The game is to 10. "
            "If it stopped there, say that time was called.",
        ),
        (
            {"final": [49, 0], "rules": {"hands": 12}},
            "final",
            "No game at this table can end 49 to 0. "
            "The game ends after 12 scored hands, and may be a tie.",
        ),
        (
            {"final": [9, 9], "rules": {"hands": 12}, "no_ties": True},
            "final",
            "This game can't end in a tie. At 9 to 9, play on until one side leads.",
        ),
        ({"final": [10]}, "final", "“Final score” needs one number for each of the 2 sides."),
        (
            {"final": [10, 0], "hands": [{"points": [1, 0]}]},
            "final",
            "Give the hands or a final score, not both.",
        ),
        (
            {"final": [32, 32], **BID},
            "winner",
            "A score of 32 to 32 doesn't show who won: say which side did.",
        ),
        (
            {"final": [10, 4], "winner": 1},
            "winner",
            "That side can't win a game that ends 10 to 4.",
        ),
        (
            {"final": [10, 4], "winner": 7},
            "winner",
            "The winner must be one of the 2 sides.",
        ),
        ({"winner": 2}, "winner", "The winner must be one of the 2 sides."),
        ({"lone_marches": [0] * 4}, "lone_marches", "“Loners made” goes with a final score only."),
        (
            {"final": [10, 3], "lone_marches": [0, 1, 0, 0]},
            "lone_marches",
            "That score leaves no room for the loners made by Bo and Di: 1.",
        ),
        (
            {"final": [32, 3], "lone_marches": [2000, 0, 0, 0], **BID},
            "lone_marches",
            "That score leaves no room for the loners made by Ana and Cy: 2000.",
        ),
        (
            {"final": [10, 3], "lone_marches": [1, 0]},
            "lone_marches",
            "Loners made need a count, 0 or more, for each seat.",
        ),
        (
            {"final": [10, 3], "lone_marches": [1, 0, -1, 0]},
            "lone_marches",
            "Loners made need a count, 0 or more, for each seat.",
        ),
        (
            {"final": [10, 3, 3], "lone_marches": [1, 0, 0], **THREE},
            "lone_marches",
            "This game has no loners made.",
        ),
    ],
)
def test_a_final_that_the_rules_cannot_reach_is_refused(game, field, sentence):
    assert told(error_of(score, game)) == ("bad_final", field, sentence)


@pytest.mark.parametrize("seed", range(20))
def test_the_final_score_of_any_played_game_is_accepted(seed):
    body = random_final(Random(seed))
    assert list(score(body).scores) == body["final"]


def test_the_search_stops_and_gives_a_huge_score_the_benefit_of_the_doubt():
    rules = {"target": 500, "must_bid_to_win": True, "defenders_score": False}
    assert score({"variant": "bid_double", "rules": rules, "final": [-9999, 9999]}).winner == 1
