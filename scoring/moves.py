"""The different effects that one hand can have on a game, for checking final scores."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import comb

from scoring.hands import PENALTY, Contract, Facts, Hand, Outcome
from scoring.outcomes import needs_split
from scoring.rules import Rules
from scoring.tricks import every_split

# Beyond about this many ways for a hand to go, listing them is too slow for a request.
MOST_LISTED = 2000


def can_list_moves(rules: Rules) -> bool:
    if "tricks_by_side" not in rules.fields:
        return True
    splits = comb(rules.tricks + rules.sides - 1, rules.tricks)
    drops = 1 << (rules.sides - 2) if rules.variant.may_drop_out else 1
    return splits * drops * rules.sides * len(rules.contracts) <= MOST_LISTED


@lru_cache(maxsize=128)
def moves_of(rules: Rules) -> tuple[Facts, ...]:
    """The hands that differ in their effect on the score or on the end of the game."""
    outcomes = (
        each
        for outcome in rules.variant.outcomes(rules)
        for each in (every_split(rules, outcome) if needs_split(rules, outcome) else (outcome,))
    )
    played = (_move(rules, each) for each in outcomes)
    sides = range(rules.sides)
    return tuple(dict.fromkeys((*played, *reneges(rules, sides, sides))))


def reneges(rules: Rules, makers: Iterable[int], offenders: Iterable[int]) -> Iterator[Facts]:
    """The effect of a renege by each of these sides, on each contract of these makers."""
    unnamed = (Contract(alone=each.alone) for each in rules.contracts)
    contracts = dict.fromkeys((*rules.contracts, *unnamed))
    for maker, (bid, alone, call), offender in product(makers, contracts, offenders):
        hand = Hand(PENALTY, maker=maker, bid=bid, alone=alone, call=call)
        points, result = rules.variant.penalty(rules, hand, offender)
        yield Facts(points, maker_side=maker if result else None, result=result)


def _move(rules: Rules, outcome: Outcome) -> Facts:
    points = rules.variant.points(rules, outcome)
    if outcome.maker is None:
        return Facts(points)
    result = rules.variant.result(rules, outcome)
    return Facts(points, maker_side=rules.side_of(outcome.maker), result=result)
