from functools import partial

import pytest

from tests.scoring import table

facts = partial(table.facts, variant="bid")
refusal = partial(table.refusal, variant="bid")


@pytest.mark.parametrize(
    ("rules", "bid", "alone", "tricks", "points", "result"),
    [
        ({}, 3, False, 3, (3, 3), "made"),
        ({}, 3, False, 5, (5, 1), "made"),
        ({}, 4, False, 6, (6, 0), "march"),
        ({}, 4, False, 3, (-4, 3), "euchred"),
        ({}, 6, False, 0, (-6, 6), "euchred"),
        ({}, 4, True, 5, (10, 1), "made"),
        ({}, 6, True, 6, (12, 0), "march"),
        ({}, 5, True, 4, (-5, 2), "euchred"),
        ({"lone_multiplier": 1}, 4, True, 5, (5, 1), "made"),
        ({"lone_multiplier": 4}, 4, True, 5, (20, 1), "made"),
        ({"lone_multiplier": 4}, 4, True, 3, (-4, 3), "euchred"),
        ({"lone_set": "double"}, 5, True, 4, (-10, 2), "euchred"),
        ({"lone_set": "double"}, 5, False, 4, (-5, 2), "euchred"),
        ({"lone_bids": "all_tricks"}, 6, True, 6, (12, 0), "march"),
        ({"defenders_score": False}, 3, False, 4, (4, 0), "made"),
        ({"defenders_score": False}, 5, False, 1, (-5, 0), "euchred"),
        ({"variant": "bid_double"}, 6, False, 8, (8, 4), "made"),
        ({"variant": "bid_double"}, 9, False, 8, (-9, 4), "euchred"),
        ({"variant": "bid_double"}, 12, True, 12, (24, 0), "march"),
    ],
)
def test_each_contract_scores_for_either_side(rules, bid, alone, tricks, points, result):
    hand = {"bid": bid, "alone": alone, "tricks": tricks}
    assert facts({"maker": 2, **hand}, **rules).points == points
    assert facts({"maker": 1, **hand}, **rules).points == points[::-1]
    assert facts({"maker": 1, **hand}, **rules).result == result


def test_totals_go_below_zero_with_no_floor():
    sheet = table.play(*[{"maker": 0, "bid": 6, "tricks": 5}] * 20, variant="bid")
    assert (sheet.scores, sheet.over) == ((-120, 20), False)


@pytest.mark.parametrize(
    ("rules", "said", "code", "field", "sentence"),
    [
        ({}, {"bid": 2}, "bad_bid", "bid", "Bo can bid from 3 to 6 tricks, not 2."),
        ({}, {"bid": 7}, "bad_bid", "bid", "Bo can bid from 3 to 6 tricks, not 7."),
        (
            {"variant": "bid_double"},
            {"bid": 5},
            "bad_bid",
            "bid",
            "Bo can bid from 6 to 12 tricks, not 5.",
        ),
        (
            {"variant": "bid_double"},
            {"bid": 13},
            "bad_bid",
            "bid",
            "Bo can bid from 6 to 12 tricks, not 13.",
        ),
        ({}, {"bid": None}, "bad_bid", "bid", "Say how many tricks were bid."),
        (
            {"variant": "standard"},
            {},
            "bad_bid",
            "bid",
            "Standard euchre has no “Tricks bid” in its hands.",
        ),
        ({}, {"tricks": 7}, "bad_tricks", "tricks", "The makers take from 0 to 6 tricks, not 7."),
        (
            {},
            {"result": "made"},
            "bad_tricks",
            "result",
            "Bid euchre has no “How the hand went” in its hands.",
        ),
        (
            {},
            {"upcard": "clubs"},
            "bad_trump",
            "upcard",
            "Bid euchre has no “Card turned up” in its hands.",
        ),
        (
            {},
            {"farmer": {"seat": 1}},
            "bad_farmer",
            "farmer",
            "This table doesn't play the farmer's hand.",
        ),
        (
            {"lone_bids": "off"},
            {"alone": True},
            "alone_not_allowed",
            "alone",
            "Bo can't go alone: this table doesn't allow it.",
        ),
        (
            {"lone_bids": "all_tricks"},
            {"alone": True},
            "alone_not_allowed",
            "alone",
            "Bo must bid all 6 tricks to go alone.",
        ),
        (
            {},
            {"trump": "no_trump"},
            "bad_trump",
            "trump",
            "This table doesn't play “no trump”. Name a suit.",
        ),
        (
            {"no_trump": "high"},
            {"trump": "low"},
            "bad_trump",
            "trump",
            "This table doesn't play “low, no trump”. Name a suit.",
        ),
    ],
)
def test_a_contract_outside_the_rules_is_refused(rules, said, code, field, sentence):
    assert refusal({"maker": 1, "bid": 4, "tricks": 4} | said, **rules) == (code, field, sentence)


@pytest.mark.parametrize(
    ("option", "trump"), [("high", "no_trump"), ("high_low", "no_trump"), ("high_low", "low")]
)
def test_no_trump_changes_no_score(option, trump):
    assert facts({"maker": 0, "bid": 4, "tricks": 4, "trump": trump}, no_trump=option).points == (
        4,
        2,
    )


@pytest.mark.parametrize(
    ("rules", "said", "points"),
    [
        ({}, {"offender": 2}, (-4, 2)),
        ({}, {"offender": 0, "alone": True}, (-4, 4)),
        ({"lone_set": "double"}, {"offender": 0, "alone": True}, (-8, 4)),
        ({"penalty_points": 5}, {"offender": 0}, (-4, 5)),
        ({"defenders_score": False}, {"offender": 0}, (-4, 2)),
        ({}, {"offender": 1}, (4, 0)),
        ({}, {"offender": 3, "alone": True}, (8, 0)),
        ({}, {"offender": 1, "bid": None}, (2, 0)),
        ({}, {"offender": 0, "bid": None, "maker": None}, (0, 2)),
    ],
)
def test_a_renege_goes_by_the_contract_where_one_is_named(rules, said, points):
    assert facts({"kind": "penalty", "maker": 0, "bid": 4} | said, **rules).points == points


def test_a_renege_under_a_bid_names_the_bidder():
    assert refusal({"kind": "penalty", "offender": 0, "bid": 4}) == (
        "bad_bid",
        "maker",
        "Say who made the bid.",
    )
