"""Whether a run of scores is each hand's points, or the score so far."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice
from operator import sub

from scoring import VARIANTS, legal_outcomes, rules_for
from scoring.hands import Points

Tally = Sequence[Points | None]


@cache
def _possible_points() -> frozenset[Points]:
    rules = [*map(rules_for, VARIANTS), rules_for("bid", {"defenders_score": False})]
    return frozenset(facts.points for each in rules for facts in legal_outcomes(each).values())


def gains(tally: Tally, start: Points | None = None) -> list[Points | None]:
    """Each hand's points, from the score so far. Those on both sides of a gap are unknown."""
    before = start or next(((0,) * len(each) for each in tally if each), None)
    points: list[Points | None] = []
    for scores in tally:
        points.append(tuple(map(sub, scores, before)) if scores and before else None)
        before = scores
    return points


def is_running(tallies: Iterable[Tally]) -> bool:
    possible = _possible_points()
    sample = list(islice(tallies, 200))
    as_written = sum(points in possible for tally in sample for points in tally)
    return sum(points in possible for tally in sample for points in gains(tally)) > as_written
