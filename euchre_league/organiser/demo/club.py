"""The made-up players, and the games that they play."""

from collections.abc import Sequence
from random import Random

import scoring
from scoring.made_up import made_up_game

# Each player's skill. The long name shows how pages cope with one.
REGULARS = {
    "Ana": 0.9,
    "Bo": -0.2,
    "Chloé": 0.6,
    "Dev": 0.1,
    "Edith": 1.1,
    "Farid": -0.5,
    "Gus": -0.9,
    "Hana": 0.3,
    "Ivy": -0.1,
    "Jean-Luc": 0.4,
    "Kwame": 0.7,
    "Lou": -0.7,
    "Marie-Madeleine Beauchamp-Vanderlinden": 0.0,
    "Ned": -0.4,
}
GUEST = "Uncle Walt"
SKILLS = REGULARS | {GUEST: -0.3}

USUAL_RULES = scoring.rules_for("standard", {"farmers_hand": "swap"})
# Each set of rules, and how often a table picks it.
RULE_WEIGHTS = {
    USUAL_RULES: 10,
    scoring.rules_for("standard", {"stick_the_dealer": False}): 2,
    scoring.rules_for("three_handed"): 2,
    scoring.rules_for("bid", {"target": 25}): 3,
    scoring.rules_for("bid_double"): 1,
}


def played_by(names: Sequence[str], rules: scoring.Rules, rng: Random) -> scoring.Game:
    return made_up_game(rules, rng, [SKILLS[name] for name in names])
