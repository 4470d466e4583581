"""Games that the rules can't check: an unchecked final, a winner alone, and adjustments."""

import pytest

from tests.support.making import FOUR, Api


@pytest.fixture(params=["score/", "games/", "league"])
def post(request, club):
    """Sends a whole game to each call that takes one, and returns the answer's JSON."""
    path = f"{club.path}games/" if request.param == "league" else request.param
    return lambda **body: club.scorekeeper.send("POST", path, {"players": FOUR, **body}).json()


def outcome(game):
    return game["status"], game["scores"], game["winner"], game["unchecked"]


def test_a_final_that_the_rules_cannot_reach_is_kept_only_if_unchecked(post):
    assert post(final=[25, 3])["status"] == 400
    assert outcome(post(final=[25, 3], unchecked=True)) == ("finished", [25, 3], 0, True)
    assert outcome(post(final=[10, 3])) == ("finished", [10, 3], 0, False)


def test_the_winner_of_an_unchecked_final_may_have_the_lower_score(post):
    game = post(final=[25, 3], unchecked=True, winner=1)
    assert outcome(game) == ("finished", [25, 3], 1, True)
    assert "named the winner" in game["why"]


def test_a_winner_alone_is_a_game_with_no_score(post):
    game = post(winner=1)
    assert outcome(game) == ("finished", None, 1, False)
    assert (game["results"], game["final"], game["hands"]) == (["loss", "win"], None, [])
    assert post(winner=2)["field"] == "winner"


def test_an_adjustment_keeps_the_deal_and_its_note(post):
    adjustment = {"kind": "adjustment", "points": [-1, 3], "note": "Table talk"}
    game = post(first_dealer=2, hands=[adjustment])
    assert (game["scores"], game["next_dealer"]) == ([-1, 3], 2)
    assert adjustment.items() <= game["hands"][0].items()
    assert post(rules={"adjustments": False}, hands=[adjustment])["code"] == "bad_hand"


def test_patch_moves_a_game_between_a_final_an_unchecked_one_and_a_winner_alone(club):
    path = f"games/{club.play(final=[10, 4]).uuid}/"
    for change, expected in [
        ({"final": [4, 25], "unchecked": True}, ([4, 25], 1, True)),
        ({"winner": 0}, ([4, 25], 0, True)),
        ({"final": None, "winner": 1}, (None, 1, False)),
        ({"winner": 0}, (None, 0, False)),
        ({"final": [7, 10]}, ([7, 10], 1, False)),
    ]:
        game = club.scorekeeper.call("PATCH", path, change)
        assert outcome(game) == ("finished", *expected), change
        assert Api().call("GET", path) == game
    assert club.scorekeeper.refusal("PATCH", path, {"final": [7, 25]})["field"] == "final"
