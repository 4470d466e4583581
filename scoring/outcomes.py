"""Scores a played hand by finding the legal outcomes that fit what was said.

A score card leaves things out. Whatever all the fitting outcomes agree on is known; the rest
stays unknown.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from scoring.exceptions import RuleError
from scoring.hands import MADE, MARCH, Facts, Hand, Outcome, Points
from scoring.phrases import Phrase, Seat, all_of, gettext_noop, one_of
from scoring.rules import Rules

# A refusal lists the points that a hand could have scored, if they are this few.
MOST_LISTED = 6


@lru_cache(maxsize=128)
def legal_outcomes(rules: Rules) -> dict[Outcome, Facts]:
    """Every way in which a played hand can go under these rules, with its points and result."""
    variant = rules.variant
    return {
        outcome: Facts(
            variant.points(rules, outcome),
            maker=outcome.maker,
            maker_side=variant.side_of(outcome.maker),
            maker_seats=frozenset(rules.seats_of(rules.side_of(outcome.maker))),
            result=variant.result(outcome),
            alone=outcome.alone,
            tricks=outcome.tricks,
            bid=outcome.bid,
            lone_defender=outcome.lone_defender,
        )
        for outcome in variant.outcomes(rules)
    }


def settle(rules: Rules, hand: Hand) -> Facts:
    if hand.points is None and hand.maker is None:
        raise RuleError("bad_hand", "maker", gettext_noop("Say who called, or give the points."))
    if hand.points is None and not hand.has_outcome:
        raise RuleError(
            "bad_tricks", "tricks", gettext_noop("Say how many tricks the makers took.")
        )
    taking = _outcomes_taking(rules, hand.maker, hand.tricks)
    fitting = [facts for each, facts in taking if _fits(hand, each, facts)]
    if not fitting and hand.has_outcome:
        _check_tricks_agree(rules, hand)
    scoring = [facts for facts in fitting if hand.points in (None, facts.points)]
    if not scoring:
        raise _no_such_points(rules, hand, fitting, hand.points or ())
    return _agreed(scoring)


def wrong_points(rules: Rules, what: Phrase, right: Points, claimed: Points) -> RuleError:
    scorers = [side for side, points in enumerate(right) if points or claimed[side]]
    one_side = len(scorers) == 1
    return RuleError(
        "wrong_points",
        "points",
        gettext_noop("%(what)s, which scores %(right)s, not %(claimed)s."),
        expected=list(right),
        what=what,
        right=right[scorers[0]] if one_side else tell_points(rules, right),
        claimed=claimed[scorers[0]] if one_side else tell_points(rules, claimed),
    )


def maker_of(hand: Hand) -> object:
    """A value for the start of a sentence: the maker's name, if the hand gives it."""
    return Phrase(gettext_noop("The maker")) if hand.maker is None else Seat(hand.maker)


def tell_points(rules: Rules, points: Points) -> object:
    """Reads as "2 for Ana and Cy"."""
    shares = [
        Phrase(
            gettext_noop("%(points)s for %(side)s"), points=each, side=rules.variant.names_of(side)
        )
        for side, each in enumerate(points)
        if each
    ]
    return all_of(shares) if shares else 0


@lru_cache(maxsize=1024)
def _outcomes_taking(
    rules: Rules, maker: int | None, tricks: int | None
) -> list[tuple[Outcome, Facts]]:
    return [
        (outcome, facts)
        for outcome, facts in legal_outcomes(rules).items()
        if maker in (None, outcome.maker) and tricks in (None, outcome.tricks)
    ]


def _fits(hand: Hand, outcome: Outcome, facts: Facts) -> bool:
    return (
        hand.bid in (None, outcome.bid)
        and hand.alone in (None, outcome.alone)
        and hand.result in (None, facts.result)
        and hand.tricks_by_seat in (None, outcome.tricks_by_seat)
        and (
            hand.lone_defender == outcome.lone_defender
            or (hand.lone_defender is None and not hand.has_outcome)
        )
    )


def _agreed(fitting: Sequence[Facts]) -> Facts:
    columns: list[Any] = [
        column[0] if len(set(column)) == 1 else None for column in zip(*fitting, strict=True)
    ]
    facts = Facts(*columns)
    facts = facts._replace(maker_seats=facts.maker_seats or frozenset())
    # A march is a made bid too, and that much can end the game.
    made = {each.result for each in fitting} == {MADE, MARCH}
    return facts._replace(result=MADE) if made else facts


def _check_tricks_agree(rules: Rules, hand: Hand) -> None:
    tricks = hand.tricks
    if hand.tricks_by_seat is not None and hand.maker is not None:
        tricks = hand.tricks_by_seat[hand.maker]
        if hand.tricks not in (None, tricks):
            raise RuleError(
                "bad_tricks",
                "tricks",
                gettext_noop("By the count of each seat %(maker)s took %(right)s, not %(said)s."),
                expected=tricks,
                maker=Seat(hand.maker),
                right=tricks,
                said=hand.tricks,
            )
    if tricks is None or hand.result is None:
        return
    result = rules.variant.result(Outcome(0, tricks))
    if result != hand.result:
        raise RuleError(
            "bad_tricks",
            "result",
            gettext_noop(
                "%(maker)s took %(tricks)s of the tricks: that is “%(right)s”, not “%(said)s”."
            ),
            maker=maker_of(hand),
            expected=result,
            tricks=tricks,
            right=result,
            said=hand.result,
        )


def _no_such_points(
    rules: Rules, hand: Hand, fitting: Sequence[Facts], claimed: Points
) -> RuleError:
    possible = sorted({facts.points for facts in fitting}, key=lambda each: (sum(each), each))
    facts = _agreed(fitting) if len(possible) == 1 else None
    if facts and facts.makers is not None and facts.result is not None:
        return wrong_points(rules, rules.variant.tell(facts), facts.points, claimed)
    if hand.maker is None:
        template = gettext_noop("No such hand at this table scores %(claimed)s.")
    elif 0 < len(possible) <= MOST_LISTED:
        template = gettext_noop("This call by %(maker)s can score %(possible)s, not %(claimed)s.")
    else:
        template = gettext_noop("No such hand called by %(maker)s scores %(claimed)s.")
    listed = [tell_points(rules, points) for points in possible[:MOST_LISTED]]
    return RuleError(
        "wrong_points",
        "points",
        template,
        maker=Seat(hand.maker or 0),
        possible=one_of(listed) if listed else "",
        claimed=tell_points(rules, claimed),
    )
