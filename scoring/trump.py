"""Making trump from the upcard, in two rounds."""

from scoring.exceptions import RuleError
from scoring.hands import Hand
from scoring.phrases import Phrase, gettext_noop

TRUMP_NAMES = {
    "clubs": gettext_noop("clubs"),
    "diamonds": gettext_noop("diamonds"),
    "hearts": gettext_noop("hearts"),
    "spades": gettext_noop("spades"),
    "no_trump": gettext_noop("no trump"),
    "low": gettext_noop("low, no trump"),
}


def check_allowed(hand: Hand, allowed: tuple[str, ...]) -> None:
    if hand.trump is not None and hand.trump not in allowed:
        raise RuleError(
            "bad_trump",
            "trump",
            gettext_noop("This table doesn't play “%(trump)s”. Name a suit."),
            trump=Phrase(TRUMP_NAMES[hand.trump]),
        )


def check_round(hand: Hand) -> Hand:
    """Round 1 makes the upcard's suit trump, round 2 any other. Fills in what follows."""
    if hand.round not in (None, 1, 2):
        raise RuleError("bad_trump", "round", gettext_noop("Trump is made in round 1 or round 2."))
    if hand.upcard is None:
        return hand
    if hand.trump is None:
        return hand._replace(trump=hand.upcard) if hand.round == 1 else hand
    made_in = 1 if hand.trump == hand.upcard else 2
    if hand.round in (None, made_in):
        return hand._replace(round=made_in)
    raise RuleError(
        "bad_trump",
        "trump",
        gettext_noop("In round 1 trump is the upcard's suit: %(upcard)s, not %(trump)s.")
        if hand.round == 1
        else gettext_noop("The upcard was turned down, so in round 2 trump can't be %(upcard)s."),
        expected=hand.upcard if hand.round == 1 else None,
        upcard=Phrase(TRUMP_NAMES[hand.upcard]),
        trump=Phrase(TRUMP_NAMES[hand.trump]),
    )
