"""Checks one hand against the table's rules, and works out what it scores."""

from functools import lru_cache

from scoring.describe import wrong_points
from scoring.exceptions import RuleError
from scoring.farmer import check_farmer
from scoring.hands import ADJUSTMENT, PASSED, PENALTY, PLAYED, REDEAL, Facts, Hand
from scoring.labels import label_of
from scoring.options import ADJUSTMENTS, STICK_THE_DEALER
from scoring.phrases import Phrase, Seat, gettext_noop
from scoring.played import score_played
from scoring.rules import Rules
from scoring.special_calls import check_call

_ANY_KIND = {"kind", "dealer", "dealer_override", "points"}
_A_DEAL = _ANY_KIND | {"upcard", "farmer"}
_A_CALL = {"maker", "partner", "alone", "stuck", "lone_defender", "trump", "round"}
_A_CALL |= {"bid", "call", "auction"}
_THE_PLAY = {"tricks", "result", "tricks_by_seat", "tricks_by_side", "conceded"}
# Each kind's fields, and the sentence that refuses any other.
_FIELDS_OF_KIND = {
    PLAYED: (_A_DEAL | _A_CALL | _THE_PLAY, gettext_noop("A played hand has no “%(name)s”.")),
    PASSED: (_A_DEAL | {"auction"}, gettext_noop("A passed hand has no “%(name)s”.")),
    REDEAL: (_A_DEAL | {"reason"}, gettext_noop("A hand that is dealt again has no “%(name)s”.")),
    PENALTY: (_A_DEAL | _A_CALL | {"offender"}, gettext_noop("A renege has no “%(name)s”.")),
    ADJUSTMENT: (_ANY_KIND | {"note"}, gettext_noop("An adjustment has no “%(name)s”.")),
}
# The fields that only some variants have, with the code that refuses each elsewhere.
_VARIANT_FIELDS = {
    "bid": "bad_bid",
    "auction": "bad_auction",
    "result": "bad_tricks",
    "tricks_by_seat": "bad_tricks",
    "tricks_by_side": "bad_tricks",
    "upcard": "bad_trump",
    "round": "bad_trump",
    "lone_defender": "bad_lone_defender",
    "partner": "bad_hand",
}


# Games are replayed often, and the same few thousand hands make up nearly all of them.
@lru_cache(maxsize=32768)
def judge(rules: Rules, hand: Hand, dealer: int | None) -> Facts:
    """Refuse the hand or score it. Checks that need the dealer wait while that is unknown."""
    _check_fields(rules, hand)
    _check_ranges(rules, hand)
    if hand.kind == ADJUSTMENT:
        return _score_adjustment(rules, hand)
    check_farmer(rules, hand, dealer)
    hand = check_call(rules, hand)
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
    if hand.kind == PLAYED:
        facts = score_played(rules, hand, dealer)
    else:
        facts = _score_unplayed(rules, hand)
    if hand.kind in (PASSED, REDEAL):
        return facts
    stuck = _was_stuck(rules, hand, facts, dealer)
    made_in = 2 if stuck and "round" in rules.fields else hand.round
    return facts._replace(trump=hand.trump, round=made_in, stuck=stuck)


def _check_fields(rules: Rules, hand: Hand) -> None:
    fields, not_of_kind = _FIELDS_OF_KIND[hand.kind]
    for field, value in zip(hand._fields, hand, strict=True):
        if value is None or value is False:
            continue
        if field in _VARIANT_FIELDS and field not in rules.fields:
            raise RuleError(
                _VARIANT_FIELDS[field],
                field,
                gettext_noop("%(variant)s has no “%(name)s” in its hands."),
                variant=Phrase(rules.variant.title),
                name=label_of(field),
            )
        if field not in fields:
            code = "bad_stuck" if field == "stuck" else "bad_hand"
            raise RuleError(code, field, not_of_kind, name=label_of(field))
    if hand.conceded and "conceded" not in rules.fields:
        raise RuleError(
            "bad_hand", "conceded", gettext_noop("At this table defenders can't give up a hand.")
        )
    if hand.kind == REDEAL and hand.reason is None:
        raise RuleError("bad_hand", "reason", gettext_noop("Say why the cards were dealt again."))
    if hand.kind == PENALTY and hand.offender is None:
        raise RuleError("bad_hand", "offender", gettext_noop("Say who reneged."))


def _check_ranges(rules: Rules, hand: Hand) -> None:
    rules.check_seat("maker", hand.maker)
    rules.check_seat("partner", hand.partner)
    rules.check_seat("offender", hand.offender)
    rules.check_seat("lone_defender", hand.lone_defender, "bad_lone_defender")
    rules.check_sides("points", hand.points, "wrong_points")
    if hand.tricks is not None and not 0 <= hand.tricks <= rules.tricks:
        raise RuleError(
            "bad_tricks",
            "tricks",
            gettext_noop("The makers take from 0 to %(most)s tricks, not %(tricks)s."),
            most=rules.tricks,
            tricks=hand.tricks,
        )


def _score_adjustment(rules: Rules, hand: Hand) -> Facts:
    if not rules.get(ADJUSTMENTS):
        raise RuleError("bad_hand", "kind", gettext_noop("This table doesn't adjust the score."))
    if hand.points is None:
        raise RuleError(
            "bad_hand", "points", gettext_noop("Say how many points each side gains or loses.")
        )
    return Facts(hand.points)


def _score_unplayed(rules: Rules, hand: Hand) -> Facts:
    facts = Facts((0,) * rules.sides)
    if hand.offender is not None:
        points, result = rules.variant.penalty(rules, hand, rules.side_of(hand.offender))
        facts = Facts(
            points,
            maker=hand.maker,
            maker_side=None if hand.maker is None else rules.side_of(hand.maker),
            maker_seats=rules.maker_seats(hand.maker, hand.partner),
            result=result,
            alone=hand.alone,
            bid=hand.bid,
            lone_defender=hand.lone_defender,
            partner=hand.partner,
            call=hand.call,
        )
    if hand.points not in (None, facts.points):
        raise wrong_points(rules, hand, facts)
    return facts


def _was_stuck(rules: Rules, hand: Hand, facts: Facts, dealer: int | None) -> bool | None:
    """Whether the dealer was stuck. A hand that says so must agree with all else that it says."""
    maker, last_word = facts.maker, rules.variant.all_passed_to_dealer(hand)
    seats_known = maker is not None and dealer is not None
    stuck_bid = rules.variant.is_stuck_bid(rules, facts.bid)
    if not rules[STICK_THE_DEALER]:
        stuck, reason = False, gettext_noop("This table doesn't stick the dealer.")
    elif seats_known and maker != dealer:
        stuck, reason = False, gettext_noop("%(maker)s didn't deal, so can't have been stuck.")
    elif last_word is False:
        stuck, reason = False, gettext_noop("The dealer is stuck only when all others have passed.")
    elif stuck_bid or (last_word and (seats_known or hand.auction)):
        stuck, reason = True, gettext_noop("All the others had passed, so the dealer was stuck.")
    else:
        return hand.stuck
    if stuck_bid and not stuck:
        raise RuleError(
            "bad_stuck",
            "bid",
            gettext_noop("Only a stuck dealer may bid %(bid)s."),
            bid=facts.bid,
        )
    if hand.stuck not in (None, stuck):
        raise RuleError("bad_stuck", "stuck", reason, expected=stuck, maker=Seat(maker or 0))
    return stuck
