"""Call-ace euchre: the maker calls a card, and whoever holds it is their partner for the hand."""

from collections.abc import Iterator

from scoring.exceptions import RuleError
from scoring.families.turn_up import TurnUpGame
from scoring.families.turn_up_options import (
    EUCHRED_LONER_POINTS,
    LONE_MARCH_POINTS,
    turn_up_options,
)
from scoring.hands import PLAYED, Hand, Outcome
from scoring.options import seats_option
from scoring.phrases import Seat, gettext_noop, maker_or_unknown
from scoring.rules import Rules
from scoring.variants.standard import Standard


class CallPartner(Standard):
    name = "call_partner"
    title = gettext_noop("Call-your-partner euchre")
    summary = gettext_noop("Four to seven players, with a partner called each hand, to 10")
    fields = TurnUpGame.fields | {"partner"}
    options = (
        seats_option(range(4, 8), default=5),
        *turn_up_options(LONE_MARCH_POINTS.with_default(5), EUCHRED_LONER_POINTS),
    )
    seats = 5
    sides = 5
    each_for_themselves = True
    aliases = ("call ace", "five handed", "5 handed", "a cinq")

    def outcomes(self, rules: Rules) -> Iterator[Outcome]:
        for outcome in super().outcomes(rules):
            if outcome.alone or outcome.call:  # The card called for may be buried.
                yield outcome._replace(alone=True)
            if not outcome.alone:
                partners = (seat for seat in range(rules.seats) if seat != outcome.maker)
                yield from (outcome._replace(partner=seat) for seat in partners)

    def check(self, rules: Rules, hand: Hand, dealer: int | None) -> Hand:
        hand = super().check(rules, hand, dealer)
        if hand.partner is None:
            if hand.kind != PLAYED:  # A renege can come before the partner is known.
                return hand
            return hand._replace(alone=True if hand.has_outcome else hand.alone or None)
        if hand.partner == hand.maker:
            raise RuleError(
                "bad_seat",
                "partner",
                gettext_noop("%(maker)s can't be their own partner."),
                maker=Seat(hand.partner),
            )
        if hand.alone:
            raise RuleError(
                "bad_hand",
                "partner",
                gettext_noop("%(maker)s went alone, so has no partner."),
                maker=maker_or_unknown(hand.maker),
            )
        return hand._replace(alone=False)


VARIANT = CallPartner()
