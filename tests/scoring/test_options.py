import pytest

from scoring import VARIANTS, rules_for
from tests.scoring.table import error_of, told

COMMON = {
    "hands": None,
    "win_by": 1,
    "after_pass": "next",
    "offender_loses": 0,
    "adjustments": True,
    "no_trump": "off",
}
BOTH_FAMILIES = COMMON | {"penalty_points": 2, "special_calls": []}
TURN_UP = BOTH_FAMILIES | {
    "target": 10,
    "stick_the_dealer": True,
    "march_points": 2,
    "euchre_points": 2,
    "super_euchre_points": None,
    "euchred_lose": 0,
    "benny": False,
    "farmers_hand": "off",
    "farmers_cards": "three_nines",
    "dealer_may_farm": False,
}
WITH_PARTNERS = TURN_UP | {
    "going_alone": True,
    "lone_march_points": 4,
    "euchred_loner_points": 2,
    "canadian_loner": False,
    "defend_alone": "off",
}
BID = BOTH_FAMILIES | {
    "target": 32,
    "stick_the_dealer": False,
    "dealer_may_match": True,
    "lone_bids": "any",
    "lone_multiplier": 2,
    "lone_set": "bid",
    "defenders_score": True,
    "must_bid_to_win": False,
    "both_out": "bidder",
    "least_bid": 3,
    "stuck_bid": None,
    "made_scores": "tricks",
    "made_bonus": 0,
    "shut_out": "off",
    "conceding": False,
    "lose_at": None,
}
DEFAULTS = {
    "standard": WITH_PARTNERS,
    "two_handed": TURN_UP,
    "three_handed": TURN_UP | {"march_points": 3, "euchre_goes_to": "each"},
    "call_partner": TURN_UP | {"seats": 5, "lone_march_points": 5, "euchred_loner_points": 2},
    "six_handed": WITH_PARTNERS | {"sides": 2, "lone_march_points": 5},
    "bid": BID,
    "bid_double": BID | {"target": 52, "least_bid": 6},
    "bid_house": BID | {"seats": 4, "sides": 2, "tricks": 8},
    "buck": COMMON
    | {
        "seats": 4,
        "target": 25,
        "set_points": 5,
        "least_bid": None,
        "dealer_may_match": True,
        "stick_the_dealer": True,
    },
}


@pytest.mark.parametrize("variant", DEFAULTS)
def test_each_variant_has_its_defaults(variant):
    assert rules_for(variant).as_dict() == DEFAULTS[variant]


@pytest.mark.parametrize(
    ("variant", "name", "least", "most"),
    [
        ("standard", "target", 1, 500),
        ("bid", "hands", 1, 100),
        ("standard", "win_by", 1, 2),
        ("bid_double", "penalty_points", 0, 24),
        ("standard", "lone_march_points", 2, 10),
        ("standard", "euchred_loner_points", 0, 10),
        ("three_handed", "march_points", 1, 10),
        ("two_handed", "euchre_points", 0, 10),
        ("standard", "super_euchre_points", 1, 10),
        ("standard", "euchred_lose", 0, 10),
        ("standard", "offender_loses", 0, 24),
        ("call_partner", "seats", 4, 7),
        ("six_handed", "sides", 2, 3),
        ("bid", "least_bid", 1, 6),
        ("bid_double", "least_bid", 1, 12),
        ("bid", "made_bonus", 0, 10),
        ("bid", "lose_at", -500, -1),
        ("bid_house", "seats", 2, 8),
        ("bid_house", "tricks", 5, 16),
        ("buck", "seats", 3, 6),
        ("buck", "set_points", 1, 10),
        ("buck", "least_bid", 1, 5),
        ("bid", "lone_multiplier", 1, 4),
    ],
)
def test_a_number_is_whole_and_within_its_range(variant, name, least, most):
    for value in (least, most):
        assert rules_for(variant, {name: value}).as_dict()[name] == value
    for value in (least - 1, most + 1, 10**30, True, float(most), str(most), [most]):
        assert told(error_of(rules_for, variant, {name: value}))[:2] == ("bad_rules", name)


@pytest.mark.parametrize(
    ("variant", "options", "field", "sentence"),
    [
        (
            "standard",
            {"target": 0},
            "target",
            "“Points to win” must be a whole number from 1 to 500.",
        ),
        (
            "standard",
            {"stick_the_dealer": 1},
            "stick_the_dealer",
            "“Stick the dealer” must be true or false.",
        ),
        (
            "bid",
            {"lone_bids": None},
            "lone_bids",
            "“Lone bids” must be any, all_tricks or off.",
        ),
        (
            "bid",
            {"farmers_hand": "swap"},
            "farmers_hand",
            "Bid euchre has no option “Farmer's hand”.",
        ),
        (
            "standard",
            {"target": None},
            "target",
            "A game needs points to win or a number of hands, or it never ends.",
        ),
    ],
)
def test_bad_rules_say_what_is_allowed(variant, options, field, sentence):
    assert told(error_of(rules_for, variant, options)) == ("bad_rules", field, sentence)


@pytest.mark.parametrize("variant", ["bridge", "", 1, ["bid"]])
def test_an_unknown_variant_is_refused(variant):
    assert told(error_of(rules_for, variant)) == (
        "bad_rules",
        "variant",
        "“Kind of game” must be standard, three_handed, bid, bid_double, bid_house, buck, "
        "call_partner, six_handed or two_handed.",
    )


@pytest.mark.parametrize(
    ("options", "target"),
    [({"hands": 12}, None), ({"hands": 12, "target": 10}, 10), ({"hands": None}, 10)],
)
def test_hands_given_without_a_target_remove_the_target(options, target):
    rules = rules_for("standard", options)
    assert rules.as_dict()["target"] == target
    assert rules_for("standard", rules.as_dict()) == rules


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_each_value_of_an_option_has_a_sentence_of_its_own(variant):
    for option in variant.options:
        sentences = {option.explain(value).say() for value in option.values}
        assert len(sentences) == len(option.values)
        assert all(each.endswith(".") for each in sentences)


@pytest.mark.parametrize(
    ("variant", "options", "field", "sentence"),
    [
        ("bid_house", {"seats": 5}, "sides", "5 players can't make 2 equal sides."),
        ("bid_house", {"sides": 8}, "sides", "4 players can't make 8 equal sides."),
        (
            "bid_house",
            {"least_bid": 9},
            "least_bid",
            "The lowest bid can't be 9 when a hand has 8 tricks.",
        ),
        (
            "bid",
            {"stuck_bid": 3, "stick_the_dealer": True},
            "stuck_bid",
            "A stuck dealer's bid must be under the lowest bid, 3.",
        ),
        (
            "bid",
            {"stuck_bid": 2},
            "stuck_bid",
            "A stuck dealer's bid needs a table that sticks the dealer.",
        ),
        (
            "buck",
            {"special_calls": []},
            "special_calls",
            "Buck euchre has no option “Special calls”.",
        ),
    ],
)
def test_options_that_contradict_each_other_are_refused(variant, options, field, sentence):
    assert told(error_of(rules_for, variant, options)) == ("bad_rules", field, sentence)


def test_the_rules_in_force_leave_out_what_has_no_bearing():
    assert set(rules_for("two_handed").in_force()) == {
        *("target", "win_by", "stick_the_dealer", "penalty_points"),
        *("march_points", "euchre_points", "farmers_hand"),
    }
    singles = rules_for("bid_house", {"sides": 4, "hands": 8, "conceding": True}).in_force()
    assert {"sides", "hands", "conceding"} <= singles.keys()
    assert not singles.keys() & {"target", "both_out", "lone_bids", "lone_set", "special_calls"}


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=list(VARIANTS))
def test_only_a_few_options_are_common(variant):
    common = [option for option in variant.options if option.common]
    assert 3 <= len(common) <= len(variant.options) / 2


@pytest.mark.parametrize(
    ("variant", "table", "size"),
    [
        ("standard", (4,), (4, 2)),
        ("standard", (4, 4), None),
        ("standard", (5,), None),
        ("six_handed", (6, 3), (6, 3)),
        ("call_partner", (7,), (7, 7)),
        ("call_partner", (4, 2), None),
        ("bid_house", (5,), (5, 5)),
        ("bid_house", (8,), (8, 2)),
        ("buck", (7,), None),
    ],
)
def test_a_variant_says_whether_it_fits_a_table(variant, table, size):
    rules = VARIANTS[variant].at_table(*table)
    assert (rules and (rules.seats, rules.sides)) == size


@pytest.mark.parametrize(
    ("variant", "options", "three", "changed"),
    [
        ("standard", {"hands": 8, "going_alone": False}, "three_handed", {"hands": 8}),
        ("call_partner", {"seats": 4, "benny": True}, "three_handed", {"benny": True}),
        ("bid", {"hands": 8, "target": 32}, "three_handed", {"hands": 8, "target": 10}),
        ("bid_house", {"tricks": 6}, "bid_house", {"seats": 3, "sides": 3, "tricks": 6}),
        ("buck", {"target": 15}, "buck", {"seats": 3, "target": 15}),
    ],
)
def test_three_players_left_over_keep_the_rules_that_carry_over(variant, options, three, changed):
    assert VARIANTS[variant].for_three(rules_for(variant, options)) == rules_for(three, changed)
