"""A variant made by the recipe in docs/rules.md: six players in three pairs, seven tricks."""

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
