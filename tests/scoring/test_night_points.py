from random import Random
from statistics import mean

import pytest

from scoring import rules_for
from scoring.made_up import made_up_sheet


def three_handed_rules(rules):
    return rules.variant.for_three(rules)


def points_a_game(rules):
    dice = Random(1)
    return mean(score for _ in range(150) for score in made_up_sheet(rules, dice).scores)


@pytest.mark.parametrize("variant", ["standard", "bid", "bid_double"])
def test_the_usual_factor_makes_three_handed_points_about_equal(variant):
    rules = rules_for(variant, {"hands": 8})
    scaled = points_a_game(three_handed_rules(rules)) * rules.variant.three_handed_factor
    assert scaled == pytest.approx(points_a_game(rules), rel=0.15)


def test_house_rules_carry_over_to_the_table_of_three():
    rules = three_handed_rules(rules_for("standard", {"target": 7, "stick_the_dealer": False}))
    assert (rules.as_dict()["target"], rules.as_dict()["stick_the_dealer"]) == (7, False)
    assert three_handed_rules(rules_for("bid")).as_dict()["target"] == 10
