"""Which trumps a table plays, and making trump from the upcard in two rounds."""

from scoring.exceptions import RuleError
from scoring.hands import JOKER, PASSED, REDEAL, SUITS, Hand
from scoring.options import choice, switch
from scoring.phrases import Phrase, Seat, gettext_noop
from scoring.rules import Rules

TRUMP_NAMES = {
    "clubs": gettext_noop("clubs"),
    "diamonds": gettext_noop("diamonds"),
    "hearts": gettext_noop("hearts"),
    "spades": gettext_noop("spades"),
    "no_trump": gettext_noop("no trump"),
    "low": gettext_noop("low, no trump"),
    JOKER: gettext_noop("joker"),
}
NO_TRUMP = choice(
    "no_trump",
    gettext_noop("No-trump bids"),
    {
        "off": gettext_noop("Trump is always a suit."),
        "high": gettext_noop("The bidder may name no trump."),
        "high_low": gettext_noop("The bidder may name no trump, high or low."),
    },
    common=True,
)
NO_TRUMP_IN_ROUND_2 = choice(
    "no_trump",
    gettext_noop("Calling no trump"),
    {
        "off": gettext_noop("Trump is always a suit."),
        "high": gettext_noop("Once the upcard is turned down, a player may call no trump."),
        "high_low": gettext_noop(
            "Once the upcard is turned down, a player may call no trump, high or low."
        ),
    },
    extra=True,
)
TRUMPS_BY_OPTION = {
    "off": SUITS,
    "high": (*SUITS, "no_trump"),
    "high_low": (*SUITS, "no_trump", "low"),
}
BENNY = switch(
    "benny",
    gettext_noop("The benny (joker)"),
    False,
    on=gettext_noop("A joker is the top trump. A dealer who turns it up must name a suit."),
    off=gettext_noop("There is no joker in the deck."),
    extra=True,
)


def allowed_trumps(rules: Rules) -> tuple[str, ...]:
    return TRUMPS_BY_OPTION[rules.get(NO_TRUMP)]


def check_trump(rules: Rules, hand: Hand) -> None:
    if hand.trump is not None and hand.trump not in allowed_trumps(rules):
        raise RuleError(
            "bad_trump",
            "trump",
            gettext_noop("This table doesn't play “%(trump)s”. Name a suit."),
            trump=Phrase(TRUMP_NAMES[hand.trump]),
        )


def check_round(rules: Rules, hand: Hand, dealer: int | None) -> Hand:
    """The hand with its round and trump filled in: the upcard's suit in round 1, else another."""
    if hand.round not in (None, 1, 2):
        raise RuleError("bad_trump", "round", gettext_noop("Trump is made in round 1 or round 2."))
    if hand.upcard == JOKER:
        return _check_joker(rules, hand, dealer)
    if hand.trump not in (None, *SUITS):
        if hand.round == 1:
            raise RuleError(
                "bad_trump",
                "trump",
                gettext_noop("A player may call no trump only after the upcard is turned down."),
            )
        return hand._replace(round=2)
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


def _check_joker(rules: Rules, hand: Hand, dealer: int | None) -> Hand:
    if not rules.get(BENNY):
        raise RuleError("bad_trump", "upcard", gettext_noop("This table plays without the joker."))
    if hand.kind == REDEAL:
        return hand
    wrong = {
        "upcard": hand.kind == PASSED,
        "maker": dealer is not None and hand.maker not in (None, dealer),
        "round": hand.round == 2,
        "trump": hand.trump not in (None, *SUITS),
    }
    for field, is_wrong in wrong.items():
        if is_wrong:
            raise RuleError(
                "bad_trump",
                field,
                gettext_noop("The joker was turned up, so %(dealer)s must name a suit in round 1."),
                dealer=Phrase(gettext_noop("the dealer")) if dealer is None else Seat(dealer),
            )
    return hand._replace(maker=hand.maker if dealer is None else dealer, round=1)
