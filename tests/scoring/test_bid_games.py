"""Bid euchre at any table, and the house rules of the family."""

import pytest

from tests.scoring.table import NAMES, facts, play, refusal

BID = {"variant": "bid"}
THREE = {"variant": "bid_house", "seats": 6, "sides": 3}
EIGHT = {"variant": "bid_house", "seats": 8, "sides": 8, "tricks": 16}
STUCK = BID | {"stick_the_dealer": True, "stuck_bid": 2}
GIVING_UP = BID | {"conceding": True, "shut_out": "bid"}


@pytest.mark.parametrize(
    ("table", "hand", "points"),
    [
        (BID | {"least_bid": 1}, {"bid": 1, "tricks": 0}, (-1, 6)),
        (STUCK, {"bid": 2, "tricks": 2}, (2, 4)),
        (BID | {"made_scores": "bid"}, {"bid": 3, "tricks": 5}, (3, 1)),
        (BID | {"made_bonus": 2}, {"bid": 3, "tricks": 4, "alone": True}, (12, 2)),
        (BID | {"made_bonus": 2}, {"bid": 3, "tricks": 2}, (-3, 4)),
        (BID | {"shut_out": "stake"}, {"bid": 4, "tricks": 6}, (6, -4)),
        (BID | {"shut_out": "bid", "defenders_score": False}, {"bid": 4, "tricks": 6}, (6, -4)),
        (GIVING_UP, {"bid": 4, "conceded": True}, (4, 0)),
        (GIVING_UP, {"bid": 4, "conceded": True, "tricks": 4}, (4, 2)),
        (GIVING_UP, {"bid": 4, "conceded": True, "tricks": 6}, (6, 0)),
        (THREE, {"bid": 4, "tricks_by_side": [5, 1, 2]}, (5, 1, 2)),
        (THREE, {"bid": 4, "tricks": 8}, (8, 0, 0)),
        (THREE | {"shut_out": "bid"}, {"bid": 4, "tricks_by_side": [3, 0, 5]}, (-4, -4, 5)),
        (THREE | {"conceding": True}, {"bid": 4, "conceded": True}, (4, 0, 0)),
        (THREE | {"offender_loses": 1}, {"kind": "penalty", "offender": 1, "bid": 4}, (4, -1, 2)),
        (THREE | {"offender_loses": 1}, {"kind": "penalty", "offender": 3, "bid": 4}, (-5, 2, 2)),
        (EIGHT, {"bid": 3, "tricks_by_side": [2] * 8}, (-3, *[2] * 7)),
    ],
)
def test_a_hand_scores_by_its_table(table, hand, points):
    assert facts({"maker": 0} | hand, **table).points == points


@pytest.mark.parametrize(
    ("table", "hand", "code"),
    [
        (BID | {"least_bid": 4}, {"bid": 3, "tricks": 4}, "bad_bid"),
        (STUCK, {"bid": 1, "tricks": 4}, "bad_bid"),
        (STUCK, {"maker": 1, "bid": 2, "tricks": 4}, "bad_stuck"),
        (STUCK, {"bid": 2, "tricks": 4, "stuck": False}, "bad_stuck"),
        (
            STUCK,
            {"bid": 3, "tricks": 4, "auction": [{"bid": 2}, None, None, {"bid": 3}]},
            "bad_auction",
        ),
        (STUCK, {"maker": 1, "points": [6, -2]}, "wrong_points"),
        (BID, {"bid": 4, "conceded": True}, "bad_hand"),
        (GIVING_UP, {"bid": 4, "conceded": True, "tricks": 3}, "bad_tricks"),
        (BID, {"bid": 4, "tricks_by_side": [4, 2]}, "bad_tricks"),
        (THREE, {"bid": 4, "tricks": 5}, "tricks_needed"),
        (THREE, {"bid": 4, "tricks_by_side": [5, 3]}, "bad_tricks"),
        (THREE, {"bid": 4, "tricks_by_side": [5, 3, 1]}, "bad_tricks"),
        (THREE, {"bid": 4, "tricks_by_side": [5, 3, None]}, "bad_tricks"),
        (THREE, {"bid": 4, "tricks_by_side": [5, 4, -1]}, "bad_tricks"),
        (THREE, {"bid": 4, "tricks": 4, "tricks_by_side": [5, 3, 0]}, "bad_tricks"),
        (THREE, {"points": [5, 3, 1]}, "wrong_points"),
        (THREE, {"bid": 4, "tricks": 8, "auction": [None, None, None, {"bid": 4}]}, "bad_auction"),
        (EIGHT, {"bid": 3, "tricks": 16, "alone": True}, "alone_not_allowed"),
    ],
)
def test_an_impossible_hand_is_refused(table, hand, code):
    assert refusal({"maker": 0} | hand, **table)[0] == code


def test_the_stuck_bid_shows_that_the_dealer_was_stuck():
    assert facts({"maker": 0, "bid": 2, "tricks": 3}, **STUCK).stuck is True


def test_a_card_is_filled_in_at_eight_sides():
    known = facts({"points": [1, 2, -7, 0, 3, 0, 4, 1]}, **EIGHT)
    assert (known.maker, known.bid, known.tricks_by_side) == (2, 7, (1, 2, 5, 0, 3, 0, 4, 1))


def test_a_card_keeps_tricks_unknown_where_defenders_do_not_score_them():
    known = facts({"points": [0, 5, 0]}, defenders_score=False, **THREE)
    assert (known.maker_side, known.tricks, known.tricks_by_side) == (1, 5, None)


def test_a_side_that_falls_too_low_ends_the_game():
    sheet = play({"maker": 0, "bid": 6, "tricks_by_side": [1, 3, 4]}, lose_at=-6, **THREE)
    assert sheet.results == ("loss", "loss", "win")
    assert sheet.why.say() == "The game ends when a side falls to −6. The highest score wins."
    assert refusal(start=[-6, 0], lose_at=-6, **BID)[:2] == ("bad_rules", "start")


def test_bidders_who_go_out_with_any_other_side_win_and_the_ending_says_why():
    hand = {"maker": 0, "bid": 3, "tricks_by_side": [3, 5, 0]}
    sheet = play(hand, start=[29, 31, 0], **THREE)
    assert (sheet.scores, sheet.winner) == ((32, 36, 0), 0)
    assert "the bidders who made their bid win" in sheet.why.say(NAMES)
    higher = play(hand, start=[29, 31, 0], both_out="higher", **THREE)
    assert (higher.winner, higher.why) == (1, None)


def test_any_defender_can_go_out_by_setting_the_bidders():
    table = THREE | {"must_bid_to_win": True, "start": [0, 0, 31]}
    assert not play({"maker": 0, "bid": 3, "tricks_by_side": [3, 3, 2]}, **table).over
    assert play({"maker": 0, "bid": 4, "tricks_by_side": [3, 3, 2]}, **table).winner == 2
