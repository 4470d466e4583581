import pytest

from scoring import rules_for, tell
from tests.scoring.table import NAMES, error_of, facts, play, refusal, told

BID = {"variant": "bid"}
THREE = {"variant": "bid_house", "seats": 3, "sides": 3, "tricks": 6}
TWO_CALLS = BID | {"special_calls": [{"name": "Moon", "wins": 12}, {"name": "Sun", "wins": 24}]}


@pytest.mark.parametrize(
    ("table", "call", "hand", "points", "result"),
    [
        (BID | {"made_bonus": 3}, {}, {"tricks": 6}, (12, 0), "march"),
        (BID | {"lone_bids": "off"}, {}, {"tricks": 5}, (-12, 1), "euchred"),
        (BID, {"loses": 6, "others": 7}, {"tricks": 5}, (-6, 7), "euchred"),
        (BID | {"shut_out": "bid"}, {}, {"tricks": 6, "bid": 6}, (12, -6), "march"),
        (BID | {"shut_out": "stake"}, {}, {"tricks": 6}, (12, -12), "march"),
        (BID | {"shut_out": "stake", "conceding": True}, {}, {"conceded": True}, (12, 0), "march"),
        (BID, {}, {"kind": "penalty", "offender": 1}, (12, 0), "made"),
        (BID, {}, {"kind": "penalty", "offender": 2}, (-12, 4), "euchred"),
        (THREE, {"others": 3}, {"tricks_by_side": [5, 1, 0]}, (-12, 3, 3), "euchred"),
        ({"going_alone": False}, {}, {"result": "march"}, (12, 0), "march"),
        ({}, {}, {"tricks": 4}, (1, 0), "made"),
        ({}, {"loses": 3}, {"tricks": 3}, (-2, 0), "made"),
        ({}, {"loses": 3}, {"tricks": 2}, (-3, 2), "euchred"),
        ({"euchred_lose": 2}, {"loses": 3, "others": 1}, {"tricks": 4}, (-3, 1), "euchred"),
        ({}, {"others": 1}, {"result": "made"}, (0, 1), "euchred"),
        ({}, {"alone": False}, {"kind": "penalty", "offender": 1}, (2, 0), None),
        (
            {"variant": "call_partner"},
            {"alone": False},
            {"partner": 1, "tricks": 5},
            (12, 12, 0, 0, 0),
            "march",
        ),
    ],
)
def test_a_call_scores_its_stake(table, call, hand, points, result):
    calls = [{"name": "Moon", "wins": 12} | call]
    known = facts({"maker": 0, "call": "mOOn"} | hand, special_calls=calls, **table)
    assert (known.points, known.result, known.call) == (points, result, "Moon")


@pytest.mark.parametrize("alone", [True, False])
def test_the_table_says_whether_a_call_is_a_loner(alone):
    calls = [{"name": "Moon", "wins": 12, "alone": alone}]
    assert facts({"maker": 0, "call": "Moon", "tricks": 5}, special_calls=calls).alone is alone


def test_a_call_outranks_every_bid_and_the_calls_before_it():
    moon, sun, best = {"call": "moon"}, {"call": "Sun"}, {"bid": 6, "alone": True}
    hand = {"maker": 3, "call": "Sun", "tricks": 6}
    sheet = play(hand | {"auction": [best, moon, sun, None]}, **TWO_CALLS)
    assert (
        tell(sheet.rules, sheet.lines[0].hand, sheet.lines[0].facts).say(NAMES)
        == "“Sun” by Di, made"
    )
    assert sheet.lines[0].hand.as_dict()["auction"] == [best, moon, sun, None]
    assert refusal(hand | {"auction": [None, None, sun, moon]}, **TWO_CALLS) == (
        "bad_auction",
        "auction",
        "Ana bid Moon, which doesn't outrank Sun.",
    )
    assert refusal(hand | {"auction": [moon, best, sun, None]}, **TWO_CALLS)[0] == "bad_auction"


def test_a_call_that_the_table_lacks_is_refused():
    hand = {"maker": 0, "call": "Star", "tricks": 5}
    sentence = "This table has no such special call. It plays Moon or Sun."
    assert refusal(hand, **TWO_CALLS) == ("bad_call", "call", sentence)
    assert refusal(hand) == ("bad_call", "call", "This table has no special calls.")
    assert refusal(hand | {"call": "Sun", "bid": 4}, **TWO_CALLS)[:2] == ("bad_bid", "bid")


@pytest.mark.parametrize(
    "calls",
    [
        None,
        "Moon",
        ["Moon"],
        [{"name": str(number), "wins": 1} for number in range(9)],
        [{"name": "Moon", "wins": 1}, {"name": " MOON", "wins": 2}],
        [{"name": "Moon"}],
        *([{"name": name, "wins": 1}] for name in (None, 3, " ", "x" * 31, "a\0", "\ud800")),
        *([{"name": "Moon", "wins": wins}] for wins in (0, 201, True, "4")),
        *([{"name": "Moon", "wins": 1, key: -1}] for key in ("loses", "others", "alone", "bid")),
    ],
)
def test_a_bad_list_of_calls_is_refused(calls):
    error = error_of(rules_for, "bid", {"special_calls": calls})
    assert told(error)[:2] == ("bad_rules", "special_calls")


def test_the_rules_say_each_call_in_sentences():
    calls = [
        {"name": "Moon", "wins": 7, "others": 7, "alone": False},
        {"name": "100 %", "wins": 9, "loses": 0},
    ]
    assert rules_for("bid", {"special_calls": calls}).in_force()["special_calls"].say() == (
        "“Moon” is a call to take every trick, for 7. Falling short costs 7. "
        "If it fails, each other side scores 7. “100 %” is a call to take every trick alone, for 9."
    )
