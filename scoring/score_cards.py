"""Fills in a hand that leaves things out, as score cards do.

It finds the outcomes that fit what was said. What they all share is known, and the rest stays
unknown. The makers' part is found first, and then the other sides' tricks, a side at a time.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Any

from scoring.describe import tell_points, wrong_points
from scoring.exceptions import RuleError
from scoring.hands import MADE, MARCH, Facts, Hand, Outcome
from scoring.outcomes import facts_of, needs_split, results_naming
from scoring.phrases import Seat, gettext_noop, one_of
from scoring.rules import Rules
from scoring.tricks import splits_scoring

# A refusal lists the points that a hand could have scored, if they are this few.
MOST_LISTED = 6


def fill_in(rules: Rules, hand: Hand, dealer: int | None) -> Facts:
    """The facts that every fitting outcome shares. With none, the hand is refused."""
    scoring = facts_fitting(rules, hand, dealer)
    if not scoring:
        raise _no_such_points(rules, hand, dealer)
    return _shared(scoring)


def facts_fitting(rules: Rules, hand: Hand, dealer: int | None = None) -> list[Facts]:
    """The facts of each outcome that fits the hand, its points included."""
    outcomes: Iterable[Outcome]
    if hand.points is None:
        outcomes = rules.variant.outcomes(rules)
    else:
        index = _by_makers_points(rules)
        outcomes = [o for key in (None, *enumerate(hand.points)) for o in index.get(key, ())]
    found = (facts_of(rules, each) for each in _fitting(rules, hand, dealer, outcomes))
    return [facts for facts in found if hand.points in (None, facts.points)]


@lru_cache(maxsize=32)
def _by_makers_points(rules: Rules) -> dict[tuple[int, int] | None, list[Outcome]]:
    """The outcomes, by the makers' side and its points. Those with no maker are under None."""
    variant = rules.variant
    index: dict[tuple[int, int] | None, list[Outcome]] = defaultdict(list)
    for outcome in variant.outcomes(rules):
        if outcome.maker is None:
            index[None].append(outcome)
            continue
        side = rules.side_of(outcome.maker)
        if needs_split(rules, outcome):
            index[side, variant.makers_points(rules, outcome)].append(outcome)
        else:
            index[side, variant.points(rules, outcome)[side]].append(outcome)
    return index


def _fitting(
    rules: Rules, hand: Hand, dealer: int | None, outcomes: Iterable[Outcome]
) -> Iterator[Outcome]:
    for outcome in outcomes:
        if not _fits(rules, hand, outcome):
            continue
        if dealer not in (None, outcome.maker) and rules.variant.is_stuck_bid(rules, outcome.bid):
            continue
        if not needs_split(rules, outcome):
            yield outcome
        elif hand.tricks_by_side is not None:
            if hand.tricks_by_side[rules.side_of(outcome.maker or 0)] == outcome.tricks:
                yield outcome._replace(tricks_by_side=hand.tricks_by_side)
        elif hand.points is not None:
            for split in splits_scoring(rules, outcome, hand.points):
                yield outcome._replace(tricks_by_side=split)


def _fits(rules: Rules, hand: Hand, outcome: Outcome) -> bool:
    if not (
        hand.maker in (None, outcome.maker)
        and hand.tricks in (None, outcome.tricks)
        and hand.bid in (None, outcome.bid)
        and hand.alone in (None, outcome.alone)
        and hand.partner in (None, outcome.partner)
        and hand.call in (None, outcome.call)
        and hand.lone_defender in (None, outcome.lone_defender)
        and hand.conceded in (None, outcome.conceded)
        and hand.tricks_by_seat in (None, outcome.tricks_by_seat)
    ):
        return False
    if not hand.has_outcome:
        return True
    # Beside an outcome, what a hand leaves out didn't happen.
    return (
        (hand.lone_defender, hand.call) == (outcome.lone_defender, outcome.call)
        and bool(hand.conceded) == outcome.conceded
        and (outcome.tricks_counted or (hand.tricks, hand.tricks_by_side) == (None, None))
        and (hand.result is None or hand.result in results_naming(rules, outcome))
    )


def _shared(fitting: Sequence[Facts]) -> Facts:
    columns: list[Any] = [
        column[0] if len(set(column)) == 1 else None for column in zip(*fitting, strict=True)
    ]
    facts = Facts(*columns)
    # A march is a made bid too, and that much can end the game.
    made = {each.result for each in fitting} == {MADE, MARCH}
    return facts._replace(
        result=MADE if made else facts.result, maker_seats=facts.maker_seats or frozenset()
    )


def _no_such_points(rules: Rules, hand: Hand, dealer: int | None) -> RuleError:
    listable = "tricks_by_side" not in rules.fields or hand.tricks_by_side is not None
    fitting = facts_fitting(rules, hand._replace(points=None), dealer) if listable else []
    possible = sorted({facts.points for facts in fitting}, key=lambda each: (sum(each), each))
    facts = _shared(fitting) if len(possible) == 1 else None
    if facts and facts.maker_side is not None and facts.result is not None:
        return wrong_points(rules, hand, facts)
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
        claimed=tell_points(rules, hand.points or ()),
    )
