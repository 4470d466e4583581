"""What a night's games and byes are worth to each player."""

from collections.abc import Sequence
from decimal import Decimal
from fractions import Fraction

from scoring.rules import Rules
from scoring.variants import rules_for

# Hand for hand, three players score about as much as in the standard game. Bid games score more.
USUAL_FACTORS = {"standard": Decimal(1), "bid": Decimal(4), "bid_double": Decimal(7)}


def three_handed_rules(rules: Rules) -> Rules:
    """For the three left over: a game as long as the others', with the options that carry over."""
    theirs, usual = rules.as_dict(), rules_for("three_handed").as_dict()
    if rules.variant.name == "standard":
        return rules_for("three_handed", {name: theirs[name] for name in usual.keys() & theirs})
    target = theirs["target"] and usual["target"]
    return rules_for("three_handed", {"hands": theirs["hands"], "target": target})


def bye_worth(earned: Sequence[Fraction], fixed: int | None) -> Fraction:
    """A fixed number, or else the average of all that the player's games have `earned`."""
    if fixed is not None:
        return Fraction(fixed)
    return sum(earned, Fraction()) / len(earned) if earned else Fraction()
