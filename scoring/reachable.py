"""Whether some run of legal hands leads to a final score.

The search walks backwards from the final score, so most impossible ones fail at the last hand.
"""

from functools import lru_cache
from heapq import heappop, heappush
from itertools import accumulate
from math import ceil, floor, inf
from operator import sub

from scoring.game_end import Results, by_best_score, is_level, results_after
from scoring.hands import Facts, Points
from scoring.many_sides import might_end
from scoring.moves import can_list_moves, moves_of
from scoring.options import HANDS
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
    limit = rules[HANDS]
    if "tricks_by_side" in rules.fields:
        if not might_end(rules, start, final, results, time_called, no_ties):
            return False
        # Given hands enough, such a game gets to nearly any score that doesn't end it.
        if limit is None or not can_list_moves(rules):
            return True
    search = _Search(rules, start, no_ties)
    stops = time_called and results == by_best_score(rules, final)
    for count in range(limit + 1) if limit else (None,):
        if not search.within_reach(final, count):
            continue
        if stops:
            search.visit(final, count)
        for move in moves_of(rules):
            if count != 0 and results_after(rules, final, move, count or 0, no_ties) == results:
                search.step_back(final, count, move)
    return search.reaches_start()


class _Search:
    """A best-first search over the scores at which play went on, with any count of hands.

    In a game without ties, the limit itself stands for that many hands or more.
    """

    def __init__(self, rules: Rules, start: Points, no_ties: bool) -> None:
        self.no_ties = no_ties
        self.rules = rules
        self.start = start
        self.bounds = _bounds(rules)
        self.seen: set[tuple[Points, int | None]] = set()
        self.queue: list[tuple[int, float, Points, int | None]] = []
        outcomes = [move.points for move in moves_of(rules)]
        self.average = sum(map(sum, outcomes)) / len(outcomes) / len(start)
        # A hand that leaves a tie standing takes nothing off it, which bounds the extra hands.
        worst = -max(map(max, outcomes)) if rules.low_wins else min(map(min, outcomes))
        self.lowest_tie = max(rules.points_of(start)) + (rules[HANDS] or 0) * worst

    def reaches_start(self) -> bool:
        steps = 0
        while self.queue and steps < MOST_STEPS:
            *_, scores, count = heappop(self.queue)
            if scores == self.start and not count:
                return True
            if not self.within_reach(scores, count):
                continue
            for move in moves_of(self.rules) if count != 0 else ():
                steps += 1
                if results_after(self.rules, scores, move, count or 0, self.no_ties) is None:
                    self.step_back(scores, count, move)
        return any(self.within_reach(scores, count) for *_, scores, count in self.queue)

    def step_back(self, scores: Points, count: int | None, move: Facts) -> None:
        before = tuple(map(sub, scores, move.points))
        self.visit(before, None if count is None else count - 1)
        was_tied = self.may_be_extra(count) and is_level(self.rules, before)
        if was_tied and max(self.rules.points_of(before)) >= self.lowest_tie:
            self.visit(before, count)

    def may_be_extra(self, count: int | None) -> bool:
        return self.no_ties and count is not None and count == self.rules[HANDS]

    def visit(self, scores: Points, count: int | None) -> None:
        if (scores, count) in self.seen:
            return
        self.seen.add((scores, count))
        usual = self.average * (count or 0)
        distance = sum(abs(gain - usual) for gain in map(sub, scores, self.start))
        heappush(self.queue, (count or 0, distance, scores, count))

    def within_reach(self, scores: Points, count: int | None) -> bool:
        """False where no number of hands, or not this number, can gain so much or so little."""
        gains = tuple(map(sub, scores, self.start))
        least, most = count or 0, inf if count is None or self.may_be_extra(count) else count
        for gain, best in zip(_spreads(gains), self.bounds, strict=True):
            if best > 0:
                least = max(least, ceil(gain / best))
            elif best < 0:
                most = min(most, floor(gain / best))
            elif gain > 0:
                return False
        return least <= most


def _spreads(points: Points) -> list[int]:
    """The so many highest points less the so many lowest, for each two such counts."""
    ordered = sorted(points)
    highest, lowest = (list(accumulate(each, initial=0)) for each in (ordered[::-1], ordered))
    return [
        high - low for added, high in enumerate(highest) for low in lowest[: len(lowest) - added]
    ]


@lru_cache(maxsize=128)
def _bounds(rules: Rules) -> list[int]:
    """The most that one hand can add to each of the spreads."""
    shapes = {tuple(sorted(move.points)) for move in moves_of(rules)}
    return [max(column) for column in zip(*map(_spreads, shapes), strict=True)]
