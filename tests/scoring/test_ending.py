import pytest

from tests.scoring.table import play, refusal

FIRST, SECOND, TIE, PLAY_ON = ("win", "loss"), ("loss", "win"), ("tie", "tie"), None


def took(maker, tricks, **more):
    return {"maker": maker, "tricks": tricks, **more}


@pytest.mark.parametrize(
    ("rules", "start", "hand", "scores", "results"),
    [
        ({}, [8, 9], took(0, 3), (9, 9), PLAY_ON),
        ({}, [9, 9], took(0, 3), (10, 9), FIRST),
        ({}, [9, 9], took(0, 5, alone=True), (13, 9), FIRST),
        ({}, [9, 8], took(0, 2), (9, 10), SECOND),
        ({}, [9, 8], {"kind": "penalty", "offender": 0}, (9, 10), SECOND),
        ({"target": 1}, [0, 0], took(1, 3), (0, 1), SECOND),
        ({"win_by": 2}, [9, 9], took(0, 3), (10, 9), PLAY_ON),
        ({"win_by": 2}, [12, 11], took(0, 3), (13, 11), FIRST),
        ({"hands": 1}, [0, 0], took(1, 3), (0, 1), SECOND),
        ({"hands": 1}, [1, 0], took(1, 3), (1, 1), TIE),
        ({"hands": 2}, [20, 0], took(0, 3), (21, 0), PLAY_ON),
        ({"hands": 2, "target": 10}, [9, 0], took(0, 3), (10, 0), FIRST),
        ({"hands": 1, "target": 10, "win_by": 2}, [9, 9], took(0, 3), (10, 9), FIRST),
    ],
)
def test_a_standard_game_ends_at_its_target_or_its_last_hand(rules, start, hand, scores, results):
    sheet = play(hand, start=start, **rules)
    assert (sheet.scores, sheet.results) == (scores, results)


@pytest.mark.parametrize(
    ("rules", "start", "scores", "results"),
    [
        ({}, [0, 8, 7], (0, 10, 9), ("loss", "win", "loss")),
        ({}, [0, 9, 8], (0, 11, 10), ("loss", "win", "loss")),
        ({}, [0, 8, 8], (0, 10, 10), PLAY_ON),
        ({"win_by": 2}, [0, 9, 8], (0, 11, 10), PLAY_ON),
        ({"hands": 1}, [1, 0, 0], (1, 2, 2), ("loss", "tie", "tie")),
        ({"hands": 1}, [2, 0, 0], (2, 2, 2), ("tie", "tie", "tie")),
    ],
)
def test_with_three_the_winner_leads_both_others(rules, start, scores, results):
    sheet = play(took(0, 2), variant="three_handed", start=start, **rules)
    assert (sheet.scores, sheet.results) == (scores, results)


@pytest.mark.parametrize(
    ("rules", "start", "tricks", "scores", "results"),
    [
        ({}, [29, 31], 3, (32, 34), FIRST),
        ({}, [29, 29], 3, (32, 32), FIRST),
        ({"win_by": 2}, [29, 30], 3, (32, 33), FIRST),
        ({"hands": 1, "target": 32}, [29, 31], 3, (32, 34), FIRST),
        ({"hands": 1}, [29, 31], 3, (32, 34), SECOND),
        ({"both_out": "higher"}, [29, 31], 3, (32, 34), SECOND),
        ({"both_out": "higher"}, [29, 29], 3, (32, 32), PLAY_ON),
        ({}, [35, 35], 2, (32, 39), SECOND),
        ({}, [20, 31], 3, (23, 34), SECOND),
        ({"must_bid_to_win": True}, [20, 31], 3, (23, 34), PLAY_ON),
        ({"must_bid_to_win": True}, [20, 31], 2, (17, 35), SECOND),
        ({"must_bid_to_win": True}, [29, 0], 3, (32, 3), FIRST),
        ({"must_bid_to_win": True}, [40, 0], 2, (37, 4), PLAY_ON),
        ({"must_bid_to_win": True, "both_out": "higher"}, [29, 31], 3, (32, 34), PLAY_ON),
        ({"must_bid_to_win": True, "hands": 1, "target": 32}, [20, 31], 3, (23, 34), SECOND),
    ],
)
def test_a_bid_of_three_by_the_first_side_ends_a_game_by_the_options(
    rules, start, tricks, scores, results
):
    sheet = play(took(0, tricks, bid=3), variant="bid", start=start, **rules)
    assert (sheet.scores, sheet.results) == (scores, results)


@pytest.mark.parametrize(("contract", "results"), [({"maker": 0, "bid": 3}, FIRST), ({}, PLAY_ON)])
def test_a_defenders_renege_makes_the_bid_only_where_one_is_named(contract, results):
    hand = {"kind": "penalty", "offender": 1, **contract}
    assert play(hand, variant="bid", start=[31, 0], must_bid_to_win=True).results == results


def test_points_that_fit_a_march_and_a_lone_bid_are_a_made_bid_either_way():
    rules = {"must_bid_to_win": True, "defenders_score": False}
    assert play({"points": [6, 0]}, variant="bid", start=[30, 0], **rules).results == FIRST


def test_points_that_hide_who_bid_leave_the_game_to_the_higher_score():
    assert play({"points": [3, 3]}, variant="bid", start=[29, 31]).results == SECOND


def test_only_scored_hands_count_toward_the_limit():
    unscored = [{"kind": "passed"}, {"kind": "redeal", "reason": "misdeal"}, took(0, 3)]
    table = {"hands": 2, "stick_the_dealer": False}
    assert play(*unscored, **table).results == PLAY_ON
    assert play(*unscored, {"kind": "penalty", "offender": 0}, **table).results == SECOND


@pytest.mark.parametrize("hand", [took(0, 3), {"kind": "redeal", "reason": "misdeal"}])
def test_no_hand_follows_the_end(hand):
    assert refusal(took(0, 3), hand, start=[9, 7]) == (
        "game_over",
        "hands",
        "The game ended 10 to 7, and no hand follows the end.",
    )


@pytest.mark.parametrize(
    ("start", "results", "winner"), [([3, 0], FIRST, 0), ([1, 0], TIE, None), ([-2, 0], SECOND, 1)]
)
def test_when_time_is_called_the_highest_score_wins(start, results, winner):
    sheet = play(took(1, 3), start=start, time_called=True, win_by=2)
    assert (sheet.results, sheet.winner) == (results, winner)


def test_calling_time_leaves_a_won_game_with_its_winner():
    assert play(took(0, 3, bid=3), variant="bid", start=[29, 31], time_called=True).results == FIRST


def test_a_game_may_not_start_won():
    assert refusal(start=[10, 3]) == (
        "bad_rules",
        "start",
        "A game that starts at 10 to 3 is already won.",
    )
    assert not play(start=[10, 9], win_by=2).over
    assert not play(start=[40, 0], variant="bid", must_bid_to_win=True).over


@pytest.mark.parametrize("start", [[], [1], [1, 2, 3]])
def test_a_start_has_a_score_for_each_side(start):
    assert refusal(start=start) == (
        "bad_rules",
        "start",
        "“Starting score” needs one number for each of the 2 sides.",
    )


def test_a_game_without_ties_plays_on_until_one_side_leads():
    level, table = [took(0, 3), took(1, 3)], {"hands": 2, "no_ties": True, "penalty_points": 0}
    no_points = {"kind": "penalty", "offender": 0}
    assert play(*level, no_points, **table).results == PLAY_ON
    assert play(*level, no_points, took(1, 3), **table).results == SECOND
    assert play(took(0, 3), took(0, 3), **table).results == FIRST


def test_time_is_not_called_on_a_level_game_without_ties():
    table = {"no_ties": True, "time_called": True}
    assert refusal(start=[4, 4], **table) == (
        "level",
        "time_called",
        "This game can't end in a tie. At 4 to 4, play on until one side leads.",
    )
    assert play(start=[5, 4, 4], variant="three_handed", **table).winner == 0
    assert play(took(0, 3, bid=3), variant="bid", start=[29, 29], **table).results == FIRST
