import pytest

from scoring import VARIANTS, rules_for
from tests.scoring.table import error_of, told

COMMON = {"hands": None, "win_by": 1, "after_pass": "next", "penalty_points": 2}
WITH_UPCARD = COMMON | {
    "target": 10,
    "stick_the_dealer": True,
    "farmers_hand": "off",
    "farmers_cards": "three_nines",
    "dealer_may_farm": False,
}
WITH_BIDS = COMMON | {
    "stick_the_dealer": False,
    "dealer_may_match": True,
    "lone_bids": "any",
    "lone_multiplier": 2,
    "lone_set": "bid",
    "defenders_score": True,
    "no_trump": "off",
    "must_bid_to_win": False,
    "both_out": "bidder",
}
DEFAULTS = {
    "standard": WITH_UPCARD
    | {
        "going_alone": True,
        "lone_march_points": 4,
        "euchred_loner_points": 2,
        "canadian_loner": False,
        "defend_alone": "off",
    },
    "three_handed": WITH_UPCARD | {"march_points": 3, "euchre_goes_to": "each"},
    "bid": WITH_BIDS | {"target": 32},
    "bid_double": WITH_BIDS | {"target": 52},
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
        ("standard", "euchred_loner_points", 2, 4),
        ("three_handed", "march_points", 2, 3),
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
            "“Points to win” (target) must be a whole number from 1 to 500.",
        ),
        (
            "standard",
            {"stick_the_dealer": 1},
            "stick_the_dealer",
            "“Stick the dealer” (stick_the_dealer) must be true or false.",
        ),
        (
            "bid",
            {"lone_bids": None},
            "lone_bids",
            "“Lone bids” (lone_bids) must be any, all_tricks or off.",
        ),
        (
            "bid",
            {"farmers_hand": "swap"},
            "farmers_hand",
            "Bid euchre has no option “farmers_hand”.",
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
        "“variant” must be standard, three_handed, bid or bid_double.",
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
