"""Bid euchre with two decks: twelve cards each."""

from scoring.phrases import gettext_noop
from scoring.variants.bid import BidEuchre, bid_options


class DoubleDeck(BidEuchre):
    name = "bid_double"
    title = gettext_noop("Double-deck bid euchre")
    summary = gettext_noop("Two decks, twelve cards each, to 52")
    options = bid_options(target=52)
    tricks = 12
    least_bid = 6
    three_handed_factor = 7
    guessable = True
    aliases = (
        "double",
        "double deck",
        "two decks",
        "2 decks",
        "deux jeux",
        "deux paquets",
        "double jeu",
    )


VARIANT = DoubleDeck()
