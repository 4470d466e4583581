"""How hands are taken to go before a league has played any. The figures are round estimates."""

from collections import defaultdict
from functools import lru_cache
from math import factorial, prod
from typing import NamedTuple

from scoring.hands import EUCHRED, MADE, MARCH, Facts, Outcome, Points
from scoring.outcomes import legal_outcomes
from scoring.rules import Rules

# The family, seats, sides and tricks that the estimates were made for. Elsewhere they only give a
# league's own hands something to start from.
ESTIMATED_TABLES = {("turn_up", 4, 2, 5), ("turn_up", 3, 3, 5), ("bid", 4, 2, 6)}
PRIOR_HANDS = 100  # the prior weighs as much as this many of the league's own hands
PASSED_OUT = 0.05  # where the dealer isn't stuck
CALLS = {2: (0.57, 0.43), 3: (0.42, 0.32, 0.26)}  # by side, starting from the dealer's

ALONE = 0.10
TOGETHER_RESULTS = {MADE: 0.64, MARCH: 0.18, EUCHRED: 0.18}
ALONE_RESULTS = {MADE: 0.52, MARCH: 0.40, EUCHRED: 0.08}
NO_PARTNER_RESULTS = {MADE: 0.60, MARCH: 0.13, EUCHRED: 0.27}
DEFENDED_ALONE = 0.03

BID_ALONE = 0.03
STEPS_ABOVE_LEAST_BID = (0.40, 0.40, 0.15, 0.04, 0.006, 0.003, 0.001)
TRICKS_OVER_BID = {-3: 0.01, -2: 0.05, -1: 0.16, 0: 0.36, 1: 0.27, 2: 0.11, 3: 0.04}


class Case(NamedTuple):
    """Outcomes that are the same to the odds. Sides are counted from the dealer's."""

    makers: int
    result: str | None
    alone: bool
    bid: int | None
    tricks: int | None  # only where they score, in bid games
    defended_alone: bool
    points: Points


@lru_cache(maxsize=128)
def prior(rules: Rules) -> dict[Case, float]:
    """The share of played hands that goes each legal way."""
    outcomes = legal_outcomes(rules)
    ways: dict[Case, float] = defaultdict(float)
    for outcome, facts in outcomes.items():
        ways[_case(outcome, facts)] += _ways_to_split(outcome)
    # Cases that differ only in which defender scores share one weight.
    alike: dict[object, float] = defaultdict(float)
    for case, count in ways.items():
        alike[case[:-1]] += count
    least_bid = min(outcome.bid or 0 for outcome in outcomes)
    weights = {
        case: _weight(rules, case, least_bid) * count / alike[case[:-1]]
        for case, count in ways.items()
    }
    total = sum(weights.values())
    return {case: weight / total for case, weight in weights.items()}


def _case(outcome: Outcome, facts: Facts) -> Case:
    return Case(
        facts.maker_side or 0,
        facts.result,
        outcome.alone,
        outcome.bid,
        None if outcome.bid is None else outcome.tricks,
        outcome.lone_defender is not None,
        facts.points,
    )


def _ways_to_split(outcome: Outcome) -> float:
    return 1 / prod(map(factorial, outcome.tricks_by_seat or ()))


def _weight(rules: Rules, case: Case, least_bid: int) -> float:
    calls = CALLS[rules.sides][case.makers]
    if case.bid is not None:
        steps = case.bid - least_bid
        height = STEPS_ABOVE_LEAST_BID[steps] if steps < len(STEPS_ABOVE_LEAST_BID) else 0
        alone = BID_ALONE if case.alone else 1 - BID_ALONE
        return calls * height * alone * _takes(case.bid, case.tricks or 0, rules.tricks)
    if not rules.has_partners:
        return calls * NO_PARTNER_RESULTS[str(case.result)]
    share, results = (ALONE, ALONE_RESULTS) if case.alone else (1 - ALONE, TOGETHER_RESULTS)
    defence = DEFENDED_ALONE if case.defended_alone else 1 - DEFENDED_ALONE
    return calls * share * results[str(case.result)] * defence


def _takes(bid: int, tricks: int, most: int) -> float:
    return sum(share for over, share in TRICKS_OVER_BID.items() if min(bid + over, most) == tricks)
