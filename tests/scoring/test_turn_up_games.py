"""The turn-up variants beyond four and three players, and the options of the family."""

import pytest

from scoring import tell
from tests.scoring.table import NAMES, facts, play, refusal

TWO, SIX, CALL = ({"variant": name} for name in ("two_handed", "six_handed", "call_partner"))


@pytest.mark.parametrize(
    ("table", "hand", "points"),
    [
        (TWO, {"maker": 1, "tricks": 5, "alone": True}, (0, 2)),
        (TWO, {"maker": 1, "tricks": 2}, (2, 0)),
        (SIX, {"maker": 4, "tricks": 5, "alone": True}, (5, 0)),
        (SIX | {"sides": 3}, {"maker": 4, "tricks": 3}, (0, 1, 0)),
        (SIX | {"sides": 3}, {"maker": 5, "tricks": 1}, (2, 2, 0)),
        (
            SIX | {"sides": 3, "defend_alone": "always"},
            {"maker": 0, "tricks": 1, "lone_defender": 4},
            (0, 4, 4),
        ),
        (CALL, {"maker": 0, "partner": 3, "result": "made"}, (1, 0, 0, 1, 0)),
        (CALL, {"maker": 0, "partner": 3, "tricks": 2}, (0, 2, 2, 0, 2)),
        (CALL, {"maker": 2, "tricks": 5, "alone": False}, (0, 0, 5, 0, 0)),
        (
            CALL | {"seats": 4, "euchred_lose": 1},
            {"maker": 0, "partner": 1, "tricks": 0},
            (-1, -1, 2, 2),
        ),
        ({"march_points": 3}, {"maker": 0, "tricks": 5}, (3, 0)),
        ({"euchre_points": 1}, {"maker": 0, "tricks": 2}, (0, 1)),
        ({"euchre_points": 1}, {"maker": 0, "tricks": 2, "alone": True}, (0, 2)),
        ({"euchred_lose": 2}, {"maker": 0, "tricks": 2, "alone": True}, (-4, 2)),
        ({"super_euchre_points": 4}, {"maker": 0, "tricks": 0}, (0, 4)),
        ({"super_euchre_points": 4}, {"maker": 0, "tricks": 1}, (0, 2)),
        ({"super_euchre_points": 4}, {"maker": 0, "result": "euchred", "points": [0, 4]}, (0, 4)),
        (
            {"super_euchre_points": 3, "euchred_loner_points": 4},
            {"maker": 0, "tricks": 0, "alone": True},
            (0, 4),
        ),
        (
            {"variant": "three_handed", "euchre_goes_to": "most_tricks", "super_euchre_points": 5},
            {"maker": 0, "tricks_by_seat": [0, 2, 3]},
            (0, 0, 5),
        ),
        ({"offender_loses": 3}, {"kind": "penalty", "offender": 1, "alone": True}, (4, -3)),
    ],
)
def test_a_hand_scores_by_its_table(table, hand, points):
    assert facts(hand, **table).points == points


@pytest.mark.parametrize(
    ("table", "hand", "code", "field"),
    [
        (CALL, {"maker": 0, "partner": 0, "tricks": 3}, "bad_seat", "partner"),
        (CALL, {"maker": 0, "partner": 5, "tricks": 3}, "bad_seat", "partner"),
        (CALL, {"maker": 0, "partner": 1, "alone": True, "tricks": 3}, "bad_hand", "partner"),
        ({}, {"maker": 0, "partner": 2, "tricks": 3}, "bad_hand", "partner"),
        (
            SIX | {"canadian_loner": True},
            {"maker": 4, "round": 1, "tricks": 3},
            "must_go_alone",
            "alone",
        ),
        ({"super_euchre_points": 4}, {"maker": 0, "result": "euchred"}, "tricks_needed", "tricks"),
        ({}, {"maker": 1, "trump": "no_trump", "tricks": 3}, "bad_trump", "trump"),
        ({"no_trump": "high"}, {"maker": 1, "trump": "low", "tricks": 3}, "bad_trump", "trump"),
        (
            {"no_trump": "high"},
            {"maker": 1, "trump": "no_trump", "round": 1, "tricks": 3},
            "bad_trump",
            "trump",
        ),
        ({}, {"maker": 0, "upcard": "joker", "tricks": 3}, "bad_trump", "upcard"),
        ({"benny": True}, {"maker": 1, "upcard": "joker", "tricks": 3}, "bad_trump", "maker"),
        (
            {"benny": True},
            {"maker": 0, "upcard": "joker", "round": 2, "tricks": 3},
            "bad_trump",
            "round",
        ),
        (
            {"benny": True, "no_trump": "high"},
            {"maker": 0, "upcard": "joker", "trump": "no_trump", "tricks": 3},
            "bad_trump",
            "trump",
        ),
        (
            {"benny": True, "stick_the_dealer": False},
            {"kind": "passed", "upcard": "joker"},
            "bad_trump",
            "upcard",
        ),
    ],
)
def test_an_impossible_hand_is_refused(table, hand, code, field):
    assert refusal(hand, **table)[:2] == (code, field)


def test_a_called_partner_is_one_of_the_makers_and_without_one_the_hand_is_a_loner():
    sheet = play({"maker": 4, "partner": 1, "tricks": 5}, {"maker": 2, "tricks": 3}, **CALL)
    assert [(x.facts.maker_seats, x.facts.alone) for x in sheet.lines] == [
        ({1, 4}, False),
        ({2}, True),
    ]
    assert [tell(sheet.rules, x.hand, x.facts).say(NAMES) for x in sheet.lines] == [
        "Ed called, with Bo, and took all five tricks",
        "Cy went alone and made it",
    ]


def test_a_card_shows_the_partner_by_the_points():
    assert facts({"maker": 0, "points": [1, 0, 0, 1, 0]}, **CALL).partner == 3
    known = facts({"points": [1, 0, 0, 1, 0]}, **CALL)
    assert (known.maker, known.maker_seats) == (None, {0, 3})


def test_partners_who_go_out_level_play_on():
    hand = {"maker": 0, "partner": 1, "tricks": 3}
    assert not play(hand, start=[9, 9, 0, 0, 0], **CALL).over
    assert play(hand, start=[9, 8, 0, 0, 0], **CALL).winner == 0


def test_the_joker_makes_the_dealer_the_maker_in_round_1():
    known = facts({"upcard": "joker", "trump": "clubs", "tricks": 3}, benny=True, first_dealer=3)
    assert (known.maker, known.round, known.stuck) == (3, 1, False)


def test_no_trump_is_called_in_round_2():
    known = facts({"maker": 0, "trump": "no_trump", "tricks": 3}, no_trump="high")
    assert (known.round, known.stuck) == (2, True)
