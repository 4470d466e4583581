"""Whether some run of legal hands leads to a final score.

The search walks backwards from the final score, so most impossible ones fail at the last hand.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product
from math import ceil, floor, inf
from operator import mul, sub

from scoring.game_end import Results, by_highest_score, level, results_after
from scoring.hands import PENALTY, Facts, Hand, Points
from scoring.options import HANDS
from scoring.outcomes import legal_outcomes
from scoring.rules import Rules

# Bounds the work for one request. A score still undecided after this is given the benefit of
# the doubt: refusing a game that was played is worse than taking one that wasn't.
MOST_STEPS = 60_000


@lru_cache(maxsize=8192)
def can_end(
    rules: Rules,
    start: Points,
    final: Points,
    results: Results,
    time_called: bool,
    no_ties: bool = False,
) -> bool:
    if no_ties and "tie" in results:
        return False
    search = _Search(rules, start, no_ties)
    limit = rules[HANDS]
    stops = time_called and results == by_highest_score(final)
    for count in range(limit + 1) if limit else (None,):
        if not search.within_reach(final, count):
            continue
        if stops:
            search.visit(final, count)
        for move in _moves(rules):
            if count != 0 and results_after(rules, final, move, count or 0, no_ties) == results:
                search.step_back(final, count, move)
    return search.reaches_start()


class _Search:
    """Its states are scores at which play went on, with the hands scored if those are limited.

    In a game without ties, the limit itself stands for that many hands or more.
    """

    def __init__(self, rules: Rules, start: Points, no_ties: bool) -> None:
        self.no_ties = no_ties
        self.rules = rules
        self.start = start
        self.bounds = _bounds(rules)
        self.seen: set[tuple[Points, int | None]] = set()
        self.queue: list[tuple[int, float, Points, int | None]] = []
        outcomes = [move.points for move in _moves(rules)]
        self.average = sum(map(sum, outcomes)) / len(outcomes) / len(start)
        # A hand that leaves a tie standing takes nothing off it, which bounds the extra hands.
        self.lowest_tie = max(start) + (rules[HANDS] or 0) * min(map(min, outcomes))

    def reaches_start(self) -> bool:
        steps = 0
        while self.queue and steps < MOST_STEPS:
            *_, scores, count = heappop(self.queue)
            if scores == self.start and not count:
                return True
            for move in _moves(self.rules) if count != 0 else ():
                steps += 1
                if results_after(self.rules, scores, move, count or 0, self.no_ties) is None:
                    self.step_back(scores, count, move)
        return bool(self.queue)

    def step_back(self, scores: Points, count: int | None, move: Facts) -> None:
        before = tuple(map(sub, scores, move.points))
        self.visit(before, None if count is None else count - 1)
        if self.may_be_extra(count) and level(before) and max(before) >= self.lowest_tie:
            self.visit(before, count)

    def may_be_extra(self, count: int | None) -> bool:
        return self.no_ties and count is not None and count == self.rules[HANDS]

    def visit(self, scores: Points, count: int | None) -> None:
        if (scores, count) in self.seen:
            return
        self.seen.add((scores, count))
        if self.within_reach(scores, count):
            usual = self.average * (count or 0)
            distance = sum(abs(gain - usual) for gain in map(sub, scores, self.start))
            heappush(self.queue, (count or 0, distance, scores, count))

    def within_reach(self, scores: Points, count: int | None) -> bool:
        """False where no number of hands, or not this number, can gain so much or so little."""
        gains = tuple(map(sub, scores, self.start))
        least, most = count or 0, inf if count is None or self.may_be_extra(count) else count
        for weights, best in self.bounds:
            gain = sum(map(mul, weights, gains))
            if best > 0:
                least = max(least, ceil(gain / best))
            elif best < 0:
                most = min(most, floor(gain / best))
            elif gain > 0:
                return False
        return least <= most


@lru_cache(maxsize=128)
def _bounds(rules: Rules) -> list[tuple[tuple[int, ...], int]]:
    """For each way to add and subtract the sides' scores, the most that one hand can gain."""
    return [
        (weights, max(sum(map(mul, weights, move.points)) for move in _moves(rules)))
        for weights in product((-1, 0, 1), repeat=rules.variant.sides)
        if any(weights)
    ]


@lru_cache(maxsize=128)
def _moves(rules: Rules) -> tuple[Facts, ...]:
    """The hands that differ in their effect on the score or on the end of the game."""
    played = (
        Facts(each.points, maker_side=each.makers, result=each.result)
        for each in legal_outcomes(rules).values()
    )
    return tuple(dict.fromkeys((*played, *_penalties(rules))))


def _penalties(rules: Rules) -> Iterator[Facts]:
    variant = rules.variant
    calls = dict.fromkeys((each.maker, each.bid, each.alone) for each in legal_outcomes(rules))
    for (maker, bid, alone), offenders in product(calls, range(variant.sides)):
        for named in (None, bid):
            hand = Hand(PENALTY, maker=maker, bid=named, alone=alone)
            points, result = variant.penalty(rules, hand, offenders)
            yield Facts(
                points, maker_side=variant.side_of(maker) if result else None, result=result
            )
