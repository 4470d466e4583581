import pytest

from tests.scoring.table import error_of, facts, play, refusal


@pytest.mark.parametrize(
    ("tricks", "result", "together", "alone"),
    [
        (5, "march", (2, 0), (4, 0)),
        (4, "made", (1, 0), (1, 0)),
        (3, "made", (1, 0), (1, 0)),
        (2, "euchred", (0, 2), (0, 2)),
        (1, "euchred", (0, 2), (0, 2)),
        (0, "euchred", (0, 2), (0, 2)),
    ],
)
def test_each_row_of_the_table_scores_for_either_side(tricks, result, together, alone):
    for said in ({"tricks": tricks}, {"result": result}, {"tricks": tricks, "result": result}):
        assert facts({"maker": 0, **said}).result == result
        assert facts({"maker": 2, **said}).points == together
        assert facts({"maker": 0, "alone": True, **said}).points == alone
        assert facts({"maker": 1, **said}).points == together[::-1]
        assert facts({"maker": 3, "alone": True, **said}).points == alone[::-1]


@pytest.mark.parametrize(
    ("rules", "hand", "points"),
    [
        ({"lone_march_points": 2}, {"alone": True, "tricks": 5}, (2, 0)),
        ({"lone_march_points": 10}, {"alone": True, "tricks": 5}, (10, 0)),
        ({"lone_march_points": 10}, {"tricks": 5}, (2, 0)),
        ({"euchred_loner_points": 3}, {"alone": True, "tricks": 2}, (0, 3)),
        ({"euchred_loner_points": 4}, {"alone": True, "tricks": 0}, (0, 4)),
        ({"euchred_loner_points": 4}, {"tricks": 2}, (0, 2)),
        ({"going_alone": False}, {"alone": False, "tricks": 5}, (2, 0)),
        ({"defend_alone": "always"}, {"lone_defender": 1, "tricks": 2}, (0, 4)),
        ({"defend_alone": "always"}, {"lone_defender": 3, "tricks": 3}, (1, 0)),
        ({"defend_alone": "always"}, {"lone_defender": 3, "tricks": 5}, (2, 0)),
        ({"defend_alone": "always"}, {"tricks": 2}, (0, 2)),
        (
            {"defend_alone": "against_loner"},
            {"alone": True, "lone_defender": 1, "tricks": 1},
            (0, 4),
        ),
    ],
)
def test_options_change_the_points(rules, hand, points):
    assert facts({"maker": 0, **hand}, **rules).points == points


def test_a_loner_is_refused_where_nobody_goes_alone():
    assert refusal({"maker": 1, "alone": True, "tricks": 5}, going_alone=False) == (
        "alone_not_allowed",
        "alone",
        "Bo can't go alone: this table doesn't allow it.",
    )


@pytest.mark.parametrize("ordered_up", [{"round": 1}, {"upcard": "clubs", "trump": "clubs"}])
def test_the_dealers_partner_who_orders_up_is_a_canadian_loner(ordered_up):
    hand = {"maker": 2, "tricks": 5, **ordered_up}
    assert refusal(hand, canadian_loner=True) == (
        "must_go_alone",
        "alone",
        "Cy is the dealer's partner and ordered up, so must go alone.",
    )
    assert facts(hand | {"alone": True}, canadian_loner=True).points == (4, 0)
    assert facts(hand).points == (2, 0)


@pytest.mark.parametrize(("maker", "made_in"), [(2, 2), (2, None), (0, 1), (1, 1), (3, 1)])
def test_no_other_call_is_a_canadian_loner(maker, made_in):
    assert (
        facts({"maker": maker, "round": made_in, "tricks": 3}, canadian_loner=True).alone is False
    )


@pytest.mark.parametrize(
    ("option", "defender", "sentence"),
    [
        ("off", 1, "Bo can't defend alone: this table doesn't allow it."),
        ("against_loner", 3, "Di may defend alone only against a loner."),
        ("always", 2, "Cy is on the makers' side, and can't defend."),
        ("always", 0, "Ana is on the makers' side, and can't defend."),
        ("always", 4, "“Who defended alone” must be one of the 4 seats at this table."),
    ],
)
def test_a_lone_defender_must_be_allowed_and_on_the_other_side(option, defender, sentence):
    hand = {"maker": 0, "tricks": 2, "lone_defender": defender}
    assert refusal(hand, defend_alone=option) == ("bad_lone_defender", "lone_defender", sentence)


@pytest.mark.parametrize("variant", ["standard", "three_handed"])
class TestMakingTrump:
    @pytest.mark.parametrize(
        ("said", "trump", "made_in"),
        [
            ({"upcard": "hearts", "round": 1}, "hearts", 1),
            ({"upcard": "hearts", "trump": "hearts"}, "hearts", 1),
            ({"upcard": "hearts", "trump": "clubs"}, "clubs", 2),
            ({"upcard": "hearts", "round": 2}, None, 2),
            ({"trump": "spades"}, "spades", None),
        ],
    )
    def test_the_upcard_ties_trump_to_the_round(self, variant, said, trump, made_in):
        known = facts({"maker": 1, "tricks": 3, **said}, variant=variant)
        assert (known.trump, known.round) == (trump, made_in)

    @pytest.mark.parametrize(
        ("said", "field", "sentence"),
        [
            (
                {"upcard": "hearts", "trump": "clubs", "round": 1},
                "trump",
                "In round 1 trump is the upcard's suit: hearts, not clubs.",
            ),
            (
                {"upcard": "hearts", "trump": "hearts", "round": 2},
                "trump",
                "The upcard was turned down, so in round 2 trump can't be hearts.",
            ),
            ({"round": 3}, "round", "Trump is made in round 1 or round 2."),
            ({"round": 0}, "round", "Trump is made in round 1 or round 2."),
            ({"trump": "no_trump"}, "trump", "This table doesn't play “no trump”. Name a suit."),
        ],
    )
    def test_any_other_trump_is_refused(self, variant, said, field, sentence):
        hand = {"maker": 1, "tricks": 3, **said}
        assert refusal(hand, variant=variant) == ("bad_trump", field, sentence)

    @pytest.mark.parametrize(
        ("said", "sticks", "stuck"),
        [
            ({"maker": 0, "round": 2}, True, True),
            ({"maker": 0, "upcard": "hearts", "trump": "clubs"}, True, True),
            ({"maker": 0, "stuck": True}, True, True),
            ({"stuck": True}, True, True),
            ({"maker": 0, "round": 1}, True, False),
            ({"maker": 1, "round": 2}, True, False),
            ({"maker": 0, "round": 2}, False, False),
            ({"maker": 0}, True, None),
        ],
    )
    def test_a_dealer_who_must_name_trump_in_round_2_was_stuck(self, variant, said, sticks, stuck):
        known = facts({"tricks": 3, **said}, variant=variant, stick_the_dealer=sticks)
        assert (known.stuck, sum(known.points)) == (stuck, 1)

    @pytest.mark.parametrize(
        ("said", "sticks", "sentence"),
        [
            ({"maker": 0}, False, "This table doesn't stick the dealer."),
            ({"maker": 1}, True, "Bo didn't deal, so can't have been stuck."),
            (
                {"maker": 0, "round": 1},
                True,
                "The dealer is stuck only when all others have passed.",
            ),
            (
                {"maker": 0, "round": 2, "stuck": False},
                True,
                "All the others had passed, so the dealer was stuck.",
            ),
        ],
    )
    def test_stuck_must_agree_with_the_rest(self, variant, said, sticks, sentence):
        hand = {"tricks": 3, "stuck": True, **said}
        assert refusal(hand, variant=variant, stick_the_dealer=sticks) == (
            "bad_stuck",
            "stuck",
            sentence,
        )


@pytest.mark.parametrize("tricks", [-1, 6])
def test_a_hand_has_five_tricks(tricks):
    said = {-1: "−1", 6: "6"}[tricks]
    assert refusal({"maker": 0, "tricks": tricks}) == (
        "bad_tricks",
        "tricks",
        f"The makers take from 0 to 5 tricks, not {said}.",
    )


def test_a_refusal_numbers_its_hand_and_without_names_numbers_the_seats():
    error = error_of(play, {"maker": 0, "tricks": 3}, {"maker": 3, "tricks": 3, "stuck": True})
    assert (error.hand, str(error)) == (2, "Seat 4 didn't deal, so can't have been stuck.")
