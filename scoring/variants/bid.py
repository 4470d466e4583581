"""Bid euchre with one deck: six cards each."""

from scoring.families.bid import BidGame
from scoring.families.bid_options import bid_options
from scoring.options import HANDS, TARGET
from scoring.phrases import gettext_noop
from scoring.rules import Rules
from scoring.variants import three_handed

__all__ = ["VARIANT", "BidEuchre", "bid_options"]


class BidEuchre(BidGame):
    name = "bid"
    title = gettext_noop("Bid euchre")
    summary = gettext_noop("One deck, six cards each, to 32")
    options = bid_options(target=32)
    tricks = 6
    three_handed_factor = 4
    guessable = True
    aliases: tuple[str, ...] = ("encheres", "enchere")

    def for_three(self, rules: Rules) -> Rules:
        """A three-handed game of the same length."""
        length = {HANDS.name: rules[HANDS], TARGET.name: rules[TARGET] and TARGET.default}
        return Rules(three_handed.VARIANT, length)


VARIANT = BidEuchre()
