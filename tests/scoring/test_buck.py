import pytest

from scoring import tell
from tests.scoring.table import facts, play, refusal, score

BUCK = {"variant": "buck"}
BIDDING = BUCK | {"least_bid": 2}


@pytest.mark.parametrize(
    ("table", "hand", "points"),
    [
        (BUCK, {"maker": 0, "tricks_by_side": [3, 2, 0, None]}, (-3, -2, 5, 0)),
        (BUCK | {"set_points": 3}, {"maker": 1, "tricks_by_side": [3, 2, 0, None]}, (-3, 3, 3, 0)),
        (BUCK, {"tricks_by_side": [1, 1, 3, 0]}, (-1, -1, -3, 5)),
        (BIDDING, {"maker": 1, "bid": 2, "tricks_by_side": [3, 2, 0, 0]}, (-3, -2, 5, 5)),
        (BIDDING, {"maker": 0, "bid": 4, "tricks_by_side": [3, 2, 0, 0]}, (5, -2, 5, 5)),
        (BIDDING, {"tricks_by_side": [3, 2, 0, 0]}, (-3, -2, 5, 5)),
        (BUCK, {"kind": "penalty", "offender": 2}, (0, 0, 5, 0)),
        (BUCK | {"offender_loses": 2}, {"kind": "penalty", "offender": 2}, (0, 0, 7, 0)),
    ],
)
def test_tricks_come_off_and_a_set_goes_on(table, hand, points):
    assert facts(hand, **table).points == points


@pytest.mark.parametrize(
    ("table", "hand", "code"),
    [
        (BUCK, {"maker": 3, "tricks_by_side": [3, 2, 0, None]}, "bad_tricks"),
        (BUCK, {"maker": 0, "tricks_by_side": [3, 1, 0, None]}, "bad_tricks"),
        (BUCK, {"maker": 0, "tricks": 5}, "tricks_needed"),
        (BUCK, {"maker": 0, "bid": 3, "tricks_by_side": [3, 2, 0, 0]}, "bad_bid"),
        (BUCK, {"maker": 0, "call": "Moon", "tricks_by_side": [5, 0, 0, 0]}, "bad_call"),
        (BUCK, {"tricks_by_side": [3, 2, 0, 0], "points": [-3, -2, 0, 0]}, "wrong_points"),
        (BIDDING, {"maker": 0, "tricks_by_side": [3, 2, 0, 0]}, "bad_bid"),
        (BIDDING, {"bid": 3, "tricks_by_side": [3, 2, 0, 0]}, "bad_bid"),
    ],
)
def test_an_impossible_hand_is_refused(table, hand, code):
    assert refusal(hand, **table)[0] == code


def test_the_first_down_to_zero_wins_and_points_are_how_far_each_came_down():
    sheet = play({"maker": 0, "tricks_by_side": [4, 1, 0, None]}, target=3, **BUCK)
    assert (sheet.start, sheet.scores, sheet.points) == ((3,) * 4, (-1, 2, 8, 3), (4, 1, -5, 0))
    assert (sheet.winner, sheet.why.say()) == (0, "The lowest score wins.")


def test_players_level_at_zero_play_on():
    level = {"tricks_by_side": [2, 2, 1, None]}
    assert not play(level, target=2, **BUCK).over
    assert play(level, {"tricks_by_side": [0, 3, 1, 1]}, target=2, **BUCK).winner == 1


def test_when_the_hands_or_the_time_run_out_the_lowest_score_wins():
    hand = {"tricks_by_side": [2, 2, 1, 0]}
    assert play(hand, time_called=True, **BUCK).results == ("tie", "tie", "loss", "loss")
    sheet = score(BUCK | {"rules": {"hands": 1}, "hands": [{"tricks_by_side": [1, 3, 1, 0]}]})
    assert (sheet.scores, sheet.winner) == ((-1, -3, -1, 5), 1)


def test_a_hand_with_no_maker_says_so():
    sheet = play({"tricks_by_side": [2, 2, 1, 0]}, **BUCK)
    line = sheet.lines[0]
    assert tell(sheet.rules, line.hand, line.facts).say() == "Played with no maker"
    assert (line.facts.maker_seats, line.facts.result) == (set(), None)
