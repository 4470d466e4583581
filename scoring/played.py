"""Scores a played hand: directly if it is complete, and otherwise as a score card."""

from scoring.describe import wrong_points
from scoring.exceptions import RuleError
from scoring.hands import EUCHRED, MADE, MARCH, Facts, Hand, Outcome
from scoring.outcomes import facts_of, results_naming
from scoring.phrases import Phrase, Seat, gettext_noop, maker_or_unknown
from scoring.rules import Rules
from scoring.score_cards import fill_in

_RESULT_NAMES = {
    MADE: gettext_noop("making it"),
    MARCH: gettext_noop("a march"),
    EUCHRED: gettext_noop("a euchre"),
}


def score_played(rules: Rules, hand: Hand, dealer: int | None) -> Facts:
    """The facts of a hand that its variant has checked."""
    outcome = _complete_outcome(rules, hand)
    if outcome is not None:
        _check_result(rules, hand, outcome)
        facts = facts_of(rules, outcome)
        if hand.points not in (None, facts.points):
            raise wrong_points(rules, hand, facts)
        return facts
    if hand.points is None and hand.maker is None:
        raise RuleError("bad_hand", "maker", gettext_noop("Say who called, or give the points."))
    if hand.points is None and not hand.has_outcome:
        raise RuleError(
            "bad_tricks", "tricks", gettext_noop("Say how many tricks the makers took.")
        )
    if hand.tricks is not None:
        _check_result(rules, hand, Outcome(0, hand.tricks, call=hand.call))
    return fill_in(rules, hand, dealer)


def _complete_outcome(rules: Rules, hand: Hand) -> Outcome | None:
    if hand.maker is None:
        if rules.variant.needs_maker or hand.tricks_by_side is None:
            return None
        return Outcome(None, 0, tricks_by_side=hand.tricks_by_side)
    tricks = _makers_tricks(rules, hand, hand.maker)
    if "bid" in rules.fields and hand.bid is None and hand.call is None:
        return None
    counted = tricks is not None
    if tricks is None:
        if not hand.conceded:
            return None
        tricks = hand.bid or rules.tricks
    if counted and "tricks_by_side" in rules.fields and hand.tricks_by_side is None:
        return None
    return Outcome(
        hand.maker,
        tricks,
        alone=bool(hand.alone),
        bid=hand.bid,
        lone_defender=hand.lone_defender,
        tricks_by_seat=hand.tricks_by_seat,
        partner=hand.partner,
        call=hand.call,
        conceded=bool(hand.conceded),
        tricks_by_side=hand.tricks_by_side,
        tricks_counted=counted,
    )


def _makers_tricks(rules: Rules, hand: Hand, maker: int) -> int | None:
    counts = hand.tricks_by_side or hand.tricks_by_seat
    if counts is None:
        return hand.tricks
    tricks = counts[rules.side_of(maker)]
    if hand.tricks not in (None, tricks):
        raise RuleError(
            "bad_tricks",
            "tricks",
            gettext_noop("By the count of each seat %(maker)s took %(right)s, not %(said)s."),
            expected=tricks,
            maker=Seat(maker),
            right=tricks,
            said=hand.tricks,
        )
    return tricks


def _check_result(rules: Rules, hand: Hand, outcome: Outcome) -> None:
    if hand.result is None or hand.result in results_naming(rules, outcome):
        return
    result = rules.variant.result(rules, outcome)
    raise RuleError(
        "bad_tricks",
        "result",
        gettext_noop("%(maker)s took %(tricks)s of the tricks: that is %(right)s, not %(said)s."),
        maker=maker_or_unknown(hand.maker),
        expected=result,
        tricks=outcome.tricks,
        right=Phrase(_RESULT_NAMES[result]),
        said=Phrase(_RESULT_NAMES[hand.result]),
    )
