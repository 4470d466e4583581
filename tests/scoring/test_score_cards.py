import pytest

from tests.scoring.table import error_of, facts, play, refusal, told


@pytest.mark.parametrize(
    ("table", "hand", "maker", "result", "alone", "tricks"),
    [
        ({}, {"maker": 0, "result": "made"}, 0, "made", False, None),
        ({}, {"maker": 0, "points": [1, 0]}, 0, "made", None, None),
        ({}, {"maker": 0, "points": [2, 0]}, 0, "march", False, 5),
        ({}, {"maker": 0, "points": [4, 0]}, 0, "march", True, 5),
        ({}, {"maker": 0, "points": [0, 2]}, 0, "euchred", None, None),
        ({}, {"maker": 0, "alone": True, "points": [1, 0]}, 0, "made", True, None),
        ({}, {"points": [2, 0]}, None, None, None, None),
        ({}, {"points": [0, 4]}, None, "march", True, 5),
        ({"lone_march_points": 2}, {"maker": 0, "points": [2, 0]}, 0, "march", None, 5),
        ({"euchred_loner_points": 3}, {"maker": 0, "points": [0, 3]}, 0, "euchred", True, None),
        ({"defend_alone": "always"}, {"points": [0, 4]}, None, None, None, None),
        (
            {"canadian_loner": True},
            {"maker": 2, "round": 1, "points": [1, 0]},
            2,
            "made",
            True,
            None,
        ),
        ({"variant": "three_handed"}, {"points": [2, 0, 2]}, 1, "euchred", False, None),
        ({"variant": "bid"}, {"maker": 1, "points": [1, 10]}, 1, "made", True, 5),
        ({"variant": "bid"}, {"points": [3, 3]}, None, "made", False, 3),
    ],
)
def test_a_card_settles_what_only_one_outcome_fits_and_no_more(
    table, hand, maker, result, alone, tricks
):
    known = facts(hand, **table)
    assert (known.maker, known.result, known.alone, known.tricks) == (maker, result, alone, tricks)


def test_the_sheet_keeps_what_was_said_and_adds_nothing():
    said = {"kind": "played", "maker": 0, "points": [4, 0]}
    assert play(said).lines[0].hand.as_dict() == said


@pytest.mark.parametrize(
    ("table", "hand", "expected", "sentence"),
    [
        (
            {},
            {"maker": 0, "tricks": 5, "points": [4, 0]},
            [2, 0],
            "Ana and Cy took all five tricks together, which scores 2, not 4.",
        ),
        (
            {},
            {"maker": 1, "alone": True, "result": "march", "points": [0, 2]},
            [0, 4],
            "Bo went alone and took all five tricks, which scores 4, not 2.",
        ),
        (
            {},
            {"maker": 0, "tricks": 2, "points": [2, 0]},
            [0, 2],
            "Ana called and was euchred, which scores 2 for Bo and Di, not 2 for Ana and Cy.",
        ),
        (
            {},
            {"kind": "penalty", "offender": 1, "points": [4, 0]},
            [2, 0],
            "Bo reneged, which scores 2, not 4.",
        ),
        (
            {"variant": "bid"},
            {"kind": "passed", "points": [1, 0]},
            [0, 0],
            "Everyone passed, which scores 0, not 1.",
        ),
        (
            {"variant": "bid"},
            {"maker": 0, "bid": 4, "tricks": 3, "points": [3, 3]},
            [-4, 3],
            "Ana bid 4 and took 3, which scores −4 for Ana and Cy and 3 for Bo and Di, "
            "not 3 for Ana and Cy and 3 for Bo and Di.",
        ),
        (
            {},
            {"maker": 0, "alone": False, "points": [4, 0]},
            None,
            "This call by Ana can score 1 for Ana and Cy, 2 for Bo and Di or 2 for Ana and Cy, "
            "not 4 for Ana and Cy.",
        ),
        ({}, {"points": [3, 0]}, None, "No such hand at this table scores 3 for Ana and Cy."),
        ({}, {"points": [0, 0]}, None, "No such hand at this table scores 0."),
        (
            {"going_alone": False},
            {"points": [0, 4]},
            None,
            "No such hand at this table scores 4 for Bo and Di.",
        ),
        (
            {"variant": "bid"},
            {"maker": 1, "points": [0, 7]},
            None,
            "No such hand called by Bo scores 7 for Bo and Di.",
        ),
        (
            {},
            {"points": [2]},
            None,
            "“The hand's points” needs one number for each of the 2 sides.",
        ),
    ],
)
def test_wrong_points_are_refused_with_the_right_ones(table, hand, expected, sentence):
    error = error_of(play, hand, **table)
    assert (*told(error), error.expected) == ("wrong_points", "points", sentence, expected)


def test_tricks_and_result_agree():
    assert refusal({"maker": 2, "tricks": 2, "result": "made"}) == (
        "bad_tricks",
        "result",
        "Cy took 2 of the tricks: that is a euchre, not making it.",
    )


def test_a_hand_says_enough_to_be_scored():
    assert refusal({"tricks": 3}) == ("bad_hand", "maker", "Say who called, or give the points.")
    assert refusal({"maker": 0}) == ("bad_tricks", "tricks", "Say how many tricks the makers took.")


def test_checks_that_need_the_dealer_wait_for_one():
    hand = {"maker": 2, "round": 1, "tricks": 3}
    assert play(hand, first_dealer=None, canadian_loner=True).scores == (1, 0)
    assert (
        refusal(hand | {"dealer": 0}, first_dealer=None, canadian_loner=True)[0] == "must_go_alone"
    )
