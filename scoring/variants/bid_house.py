"""Bid euchre for any table: its options set the players, the sides and the tricks."""

from scoring.families.bid import BidGame
from scoring.families.bid_options import bid_options
from scoring.options import Option, seats_option, sides_option
from scoring.phrases import gettext_noop

TRICKS = Option(
    "tricks",
    gettext_noop("Tricks in a hand"),
    8,
    range(5, 17),
    otherwise=gettext_noop("A hand has %(value)s tricks."),
    common=True,
)


class HouseBid(BidGame):
    name = "bid_house"
    title = gettext_noop("Bid euchre for any table")
    summary = gettext_noop("Two to eight players, 5 to 16 cards each, to 32")
    options = (
        seats_option(range(2, 9), default=4),
        sides_option(range(2, 9)),
        TRICKS,
        *bid_options(target=32),
    )
    tricks = TRICKS.default


VARIANT = HouseBid()
