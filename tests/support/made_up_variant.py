"""A variant that the product doesn't ship, made by the recipe in docs/rules.md.

Six players in three pairs bid for seven tricks. Import the fixture `made_up_variant` into a test
module to have it among the variants for one test.
"""

import pytest

from scoring import VARIANTS
from scoring.phrases import gettext_noop
from scoring.variants.bid import BidEuchre, bid_options


class SevenCards(BidEuchre):
    name = "bid_seven"
    title = gettext_noop("Seven-card bid euchre")
    summary = gettext_noop("Three pairs, seven cards each, to 21")
    options = bid_options(target=21)
    seats = 6
    sides = 3
    tricks = 7
    least_bid = 2


VARIANT = SevenCards()


@pytest.fixture
def made_up_variant(monkeypatch):
    monkeypatch.setitem(VARIANTS, VARIANT.name, VARIANT)
    return VARIANT
