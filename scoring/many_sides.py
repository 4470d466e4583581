"""Checks a final score where three or more sides score their own tricks.

A hand there can go millions of ways, so the check goes a side at a time. It asks that the scores
fit the number of hands, and that some last hand ends a game that was still going. It never refuses
a score that can happen, and may accept one that can't.
"""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from operator import sub
from typing import NamedTuple

from scoring.game_end import Results, by_best_score, results_after
from scoring.hands import EUCHRED, MADE, Facts, Hand, Points
from scoring.moves import reneges
from scoring.outcomes import needs_split
from scoring.rules import Rules
from scoring.score_cards import facts_fitting
from scoring.tricks import defenders_table


class HandShape(NamedTuple):
    """One way for a hand to go, whoever made it and however the rest shared their tricks."""

    makers: int | None  # None for a hand with no maker
    result: str | None
    others: frozenset[int]  # the points that any other side may have
    least_total: int
    most_total: int


def might_end(
    rules: Rules, start: Points, final: Points, results: Results, time_called: bool, no_ties: bool
) -> bool:
    limit, gains = rules.ending.hands, tuple(map(sub, final, start))
    # Time called on a game that was still going gives these results too.
    endings = (
        (results, None) if time_called and results == by_best_score(rules, final) else (results,)
    )
    if None in endings and not any(gains):
        return True

    def ends_so(last: Facts, count: int) -> bool:
        return results_after(rules, final, last, count, no_ties) in endings

    if limit is None:
        counts = [0]
    else:
        if any(ends_so(last, 1) for last in _hands_scoring(rules, gains)):
            return True
        counts = [count for count in range(2, limit + 1) if _within_reach(rules, gains, count)]
        # Only whether the last of the hands was reached bears on the ending.
        counts = counts[:1] + counts[-1:] + [limit] * no_ties
    for count in set(counts):
        for side in range(rules.sides):
            results_that_fit = {
                result
                for result in (MADE, EUCHRED, None)
                if ends_so(Facts((), maker_side=side, result=result), count)
            }
            shapes = (each for each in _shapes(rules) if each.result in results_that_fit)
            if any(_was_going(rules, final, side, each, no_ties) for each in shapes):
                return True
    return False


def _hands_scoring(rules: Rules, points: Points) -> Iterator[Facts]:
    yield from facts_fitting(rules, Hand(points=points))
    yield from _reneges_by_points(rules).get(points, ())


@lru_cache(maxsize=32)
def _reneges_by_points(rules: Rules) -> dict[Points, set[Facts]]:
    by_points: dict[Points, set[Facts]] = {}
    for each in reneges(rules, range(rules.sides), range(rules.sides)):
        by_points.setdefault(each.points, set()).add(each)
    return by_points


def _within_reach(rules: Rules, gains: Points, count: int) -> bool:
    least, most, least_total, most_total = _extremes(rules)
    each_fits = count * least <= min(gains) and max(gains) <= count * most
    return each_fits and count * least_total <= sum(gains) <= count * most_total


@lru_cache(maxsize=128)
def _extremes(rules: Rules) -> tuple[int, int, int, int]:
    """The least and most that one hand gives a side, and the same for all sides together."""
    shapes = _shapes(rules)
    points = {each for shape in shapes for each in (*shape.others, shape.makers or 0)}
    totals = [total for shape in shapes for total in (shape.least_total, shape.most_total)]
    return min(points), max(points), min(totals), max(totals)


def _was_going(rules: Rules, final: Points, side: int, shape: HandShape, no_ties: bool) -> bool:
    """Whether the game may have been unfinished before this side made such a hand."""
    ending = rules.ending
    before = [{score - points for points in shape.others} for score in final]
    if shape.makers is not None:
        before[side] = {final[side] - shape.makers}
    if ending.lose_at is not None and not no_ties:
        before = [{score for score in scores if score > ending.lose_at} for scores in before]
        if not all(before):
            return False
    if ending.target is None or ending.must_win_hand:
        return True
    sign = -1 if ending.low_wins else 1
    before = [{sign * score for score in scores} for scores in before]
    least_top = max(map(min, before))
    if least_top < sign * ending.target:
        return True
    # A side was out already, so another must have been too close to it.
    close = Counter(
        top
        for scores in before
        for top in {score + gap for score in scores for gap in range(ending.win_by)}
    )
    return any(top >= least_top and close[top] > 1 for scores in before for top in scores)


@lru_cache(maxsize=128)
def _shapes(rules: Rules) -> tuple[HandShape, ...]:
    variant, shapes = rules.variant, set()
    for outcome in variant.outcomes(rules):
        if outcome.maker:  # Seat 0 stands for every maker.
            continue
        has_maker = outcome.maker is not None
        makers = variant.makers_points(rules, outcome) if has_maker else None
        result = _made_or_not(variant.result(rules, outcome)) if has_maker else None
        table = defenders_table(rules, outcome)
        least, most = 0, 0
        if needs_split(rules, outcome):
            pairs = tuple((taken or 0, points) for taken, points in table.items())
            least, most = _total_range(pairs, rules.sides - has_maker)
        total = makers or 0
        shapes.add(
            HandShape(makers, result, frozenset(table.values()), total + least, total + most)
        )
    for renege in reneges(rules, [0], [0, 1]):
        (first, *rest), total = renege.points, sum(renege.points)
        shapes.add(HandShape(first, _made_or_not(renege.result), frozenset(rest), total, total))
    return tuple(shapes)


def _made_or_not(result: str | None) -> str | None:
    return result if result in (None, EUCHRED) else MADE


@lru_cache(maxsize=1024)
def _total_range(table: tuple[tuple[int, int], ...], sides: int) -> tuple[int, int]:
    """The least and most that these sides score together. `table` pairs tricks with points."""
    tricks = max(taken for taken, _ in table)
    ranges = {0: (0, 0)}
    for _ in range(sides):
        wider: dict[int, tuple[int, int]] = {}
        for used, (least, most) in ranges.items():
            for taken, points in table:
                if used + taken <= tricks:
                    low, high = wider.get(used + taken, (least + points, most + points))
                    wider[used + taken] = min(low, least + points), max(high, most + points)
        ranges = wider
    return ranges[tricks]
