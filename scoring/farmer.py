"""The farmer's hand: nothing above a ten. It changes no score."""

from scoring.exceptions import RuleError
from scoring.hands import REDEAL, Farmer, Hand
from scoring.options import choice, switch
from scoring.phrases import Seat, gettext_noop
from scoring.rules import Rules

FARMERS_HAND = choice(
    "farmers_hand",
    gettext_noop("Farmer's hand"),
    {
        "off": gettext_noop("A hand of nines and tens is played as dealt."),
        "swap": gettext_noop("A farmer shows the hand and swaps three cards with the kitty."),
        "redeal": gettext_noop("A farmer shows the hand and the cards are dealt again."),
    },
)
FARMERS_CARDS = choice(
    "farmers_cards",
    gettext_noop("Cards that make a farmer"),
    {
        "three_nines": gettext_noop("A farmer holds only nines and tens, at least three nines."),
        "nines_and_tens": gettext_noop("Any five nines and tens make a farmer."),
    },
    applies=lambda rules: rules[FARMERS_HAND] != "off",
)
DEALER_MAY_FARM = switch(
    "dealer_may_farm",
    gettext_noop("Dealer as farmer"),
    False,
    on=gettext_noop("The dealer may claim a farmer's hand too."),
    off=gettext_noop("The dealer can't claim a farmer's hand."),
    applies=lambda rules: rules[FARMERS_HAND] != "off",
)
FARMER_OPTIONS = (FARMERS_HAND, FARMERS_CARDS, DEALER_MAY_FARM)


def check_farmer(rules: Rules, hand: Hand, dealer: int | None) -> None:
    dealt_again = hand.reason == "farmer"
    if hand.farmer is None and not dealt_again:
        return
    form = rules.get(FARMERS_HAND)
    field = "reason" if dealt_again else "farmer"
    if form == "off":
        raise _refusal(field, gettext_noop("This table doesn't play the farmer's hand."))
    if form == "redeal" and not dealt_again:
        raise _refusal(field, gettext_noop("At this table a farmer's hand is dealt again."))
    if form == "swap" and hand.kind == REDEAL:
        raise _refusal(field, gettext_noop("At this table a farmer swaps cards and plays on."))
    if hand.farmer is not None:
        _check_claim(rules, hand.farmer, dealer)


def _check_claim(rules: Rules, farmer: Farmer, dealer: int | None) -> None:
    rules.check_seat("farmer", farmer.seat, "bad_farmer")
    if farmer.seat == dealer and not rules[DEALER_MAY_FARM]:
        raise _refusal(
            "farmer",
            gettext_noop("%(player)s dealt, and at this table the dealer can't be the farmer."),
            player=Seat(farmer.seat),
        )
    least = 3 if rules[FARMERS_CARDS] == "three_nines" else 1
    if farmer.nines is not None and not least <= farmer.nines <= 4:
        raise _refusal(
            "farmer",
            gettext_noop("%(player)s needs %(least)s to 4 nines to be the farmer, not %(nines)s."),
            player=Seat(farmer.seat),
            least=least,
            nines=farmer.nines,
        )


def _refusal(field: str, template: str, **values: object) -> RuleError:
    return RuleError("bad_farmer", field, template, expected=None, **values)
