"""Checks one hand against the table's rules, and works out what it scores."""

from functools import lru_cache

from scoring.describe import tell
from scoring.exceptions import RuleError
from scoring.farmer import check_farmer
from scoring.hands import PASSED, PENALTY, PLAYED, REDEAL, Facts, Hand
from scoring.options import STICK_THE_DEALER
from scoring.outcomes import settle, wrong_points
from scoring.phrases import Phrase, Seat, gettext_noop
from scoring.rules import Rules

_ANY_KIND = {"kind", "dealer", "dealer_override", "upcard", "farmer", "points"}
_A_CALL = {"maker", "alone", "stuck", "lone_defender", "trump", "round", "bid", "auction"}
_FIELDS_OF_KIND = {
    PLAYED: _ANY_KIND | _A_CALL | {"tricks", "result", "tricks_by_seat"},
    PASSED: _ANY_KIND | {"auction"},
    REDEAL: _ANY_KIND | {"reason"},
    PENALTY: _ANY_KIND | _A_CALL | {"offender"},
}
# The fields that only some variants have, with the code that refuses each elsewhere.
_VARIANT_FIELDS = {
    "bid": "bad_bid",
    "auction": "bad_auction",
    "result": "bad_tricks",
    "tricks_by_seat": "bad_tricks",
    "upcard": "bad_trump",
    "round": "bad_trump",
    "lone_defender": "bad_lone_defender",
}


# Games are replayed often, and the same few thousand hands make up nearly all of them.
@lru_cache(maxsize=32768)
def judge(rules: Rules, hand: Hand, dealer: int | None) -> Facts:
    """Refuse the hand or score it. Checks that need the dealer wait while that is unknown."""
    _check_fields(rules, hand)
    _check_ranges(rules, hand)
    check_farmer(rules, hand, dealer)
    if hand.alone is None and (hand.has_outcome or hand.kind == PENALTY):
        hand = hand._replace(alone=False)
    if hand.stuck and hand.maker is None:
        hand = hand._replace(maker=dealer)
    if hand.kind == PASSED and rules[STICK_THE_DEALER]:
        raise RuleError(
            "dealer_must_call",
            "kind",
            gettext_noop("This table sticks the dealer: %(dealer)s must call."),
            dealer=Phrase(gettext_noop("the dealer")) if dealer is None else Seat(dealer),
        )
    hand = rules.variant.check(rules, hand, dealer)
    facts = settle(rules, hand) if hand.kind == PLAYED else _not_played_out(rules, hand)
    if hand.kind in (PASSED, REDEAL):
        return facts
    stuck = _stuck(rules, hand, facts.maker, dealer)
    two_rounds = "round" in rules.variant.fields
    made_in = 2 if stuck and two_rounds else hand.round
    return facts._replace(trump=hand.trump, round=made_in, stuck=stuck)


def _check_fields(rules: Rules, hand: Hand) -> None:
    for field, value in zip(hand._fields, hand, strict=True):
        if value is None or value is False:
            continue
        if field in _VARIANT_FIELDS and field not in rules.variant.fields:
            raise RuleError(
                _VARIANT_FIELDS[field],
                field,
                gettext_noop("%(variant)s has no “%(name)s” in its hands."),
                variant=Phrase(rules.variant.title),
                name=field,
            )
        if field not in _FIELDS_OF_KIND[hand.kind]:
            raise RuleError(
                "bad_stuck" if field == "stuck" else "bad_hand",
                field,
                gettext_noop("A hand of kind “%(kind)s” has no “%(name)s”."),
                kind=hand.kind,
                name=field,
            )
    if hand.kind == REDEAL and hand.reason is None:
        raise RuleError("bad_hand", "reason", gettext_noop("Say why the cards were dealt again."))
    if hand.kind == PENALTY and hand.offender is None:
        raise RuleError("bad_hand", "offender", gettext_noop("Say who reneged."))


def _check_ranges(rules: Rules, hand: Hand) -> None:
    variant = rules.variant
    variant.check_seat("maker", hand.maker)
    variant.check_seat("offender", hand.offender)
    variant.check_seat("lone_defender", hand.lone_defender, "bad_lone_defender")
    variant.check_sides("points", hand.points, "wrong_points")
    if hand.tricks is not None and not 0 <= hand.tricks <= variant.tricks:
        raise RuleError(
            "bad_tricks",
            "tricks",
            gettext_noop("The makers take from 0 to %(most)s tricks, not %(tricks)s."),
            most=variant.tricks,
            tricks=hand.tricks,
        )


def _not_played_out(rules: Rules, hand: Hand) -> Facts:
    variant = rules.variant
    facts = Facts((0,) * variant.sides)
    if hand.offender is not None:
        points, result = variant.penalty(rules, hand, variant.side_of(hand.offender))
        facts = Facts(
            points,
            maker=hand.maker,
            maker_side=None if hand.maker is None else variant.side_of(hand.maker),
            result=result,
            alone=hand.alone,
            bid=hand.bid,
            lone_defender=hand.lone_defender,
        )
    if hand.points is not None and hand.points != facts.points:
        raise wrong_points(rules, tell(rules, hand, facts), facts.points, hand.points)
    return facts


def _stuck(rules: Rules, hand: Hand, maker: int | None, dealer: int | None) -> bool | None:
    """Whether the dealer was stuck. A hand that says so must agree with all else that it says."""
    last_word = rules.variant.all_passed_to_dealer(hand)
    seats_known = maker is not None and dealer is not None
    if not rules[STICK_THE_DEALER]:
        stuck, reason = False, gettext_noop("This table doesn't stick the dealer.")
    elif seats_known and maker != dealer:
        stuck, reason = False, gettext_noop("%(maker)s didn't deal, so can't have been stuck.")
    elif last_word is False:
        stuck, reason = False, gettext_noop("The dealer is stuck only when all others have passed.")
    elif last_word and (seats_known or hand.auction):
        stuck, reason = True, gettext_noop("All the others had passed, so the dealer was stuck.")
    else:
        return hand.stuck
    if hand.stuck not in (None, stuck):
        raise RuleError("bad_stuck", "stuck", reason, expected=stuck, maker=Seat(maker or 0))
    return stuck
