"""The scores over which odds are worked out. Euchre has no floor or cap, so a grid has edges."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, exp, inf, log, prod, sqrt
from typing import NamedTuple

from scoring.hands import Points
from scoring.odds.frequencies import Frequencies
from scoring.options import HANDS, TARGET
from scoring.rules import Rules

FALLS_OFF = 0.01  # the most often that a side may sink from a covered score to below the grid
LEAD_SIGMAS = 4.5
LONG_GAME = 100


class Grid(NamedTuple):
    """Play goes on from `least` to `most`. A rim as wide as one hand's points lies around that.

    Where no target is in reach only leads matter, so scores are kept less side 0's.
    """

    sides: int
    by_lead: bool
    least: int
    most: int
    rim_below: int
    rim_above: int

    @property
    def width(self) -> int:
        return self.rim_below + self.most - self.least + 1 + self.rim_above

    @property
    def size(self) -> int:
        return prod([self.width] * (self.sides - self.by_lead))

    def cells(self) -> Iterator[Points]:
        """Every score, in the order of their lanes."""
        axis = range(self.least - self.rim_below, self.most + self.rim_above + 1)
        return product((0,) if self.by_lead else axis, *[axis] * (self.sides - 1))

    def offset(self, points: Points) -> int:
        """How many lanes on a hand with these points leads."""
        offset = 0
        for each in _leads(points) if self.by_lead else points:
            offset = offset * self.width + each
        return offset

    def lane(self, scores: Points) -> int:
        return self.offset(scores) - self.offset(next(self.cells()))


def grid_for(rules: Rules, frequencies: Frequencies, covered: Sequence[Points]) -> Grid | None:
    """A grid around these scores. Its edges move in wide steps, so that one serves whole games."""
    variant, target, hands = rules.variant, rules[TARGET], rules[HANDS]
    gains = [
        (points, share / variant.sides)
        for move, share in frequencies.moves
        for points in move.points
    ]
    worst, best = min(gains)[0], max(gains)[0]
    lowest, highest = min(map(min, covered)), max(map(max, covered))
    if target is None or (hands and highest + hands * best < target):
        return _lead_grid(rules, frequencies, covered)
    fall = min(_deepest_fall(gains), -worst * hands if hands else inf) if worst < 0 else 0
    if fall == inf:
        return None
    least = _floor(lowest, 2 * variant.tricks, sets=worst < 0) - ceil(fall)
    # Play lingers past the target where a bare lead there doesn't win.
    lingers = variant.winner(rules, variant.share(0, target, target - 1), None) is None
    headroom = variant.tricks * (3 if lingers else 1)
    most = target + headroom + _round_up(max(0, highest - target), headroom)
    return Grid(variant.sides, False, min(least, target), most, max(0, -worst), best)


def _lead_grid(rules: Rules, frequencies: Frequencies, covered: Sequence[Points]) -> Grid:
    """Wide enough for any lead that the hands left could plausibly overturn."""
    hands = rules[HANDS] or 0
    swings = [(max(move.points) - min(move.points), share) for move, share in frequencies.moves]
    swing = max(swings)[0]
    sigma = sqrt(hands * sum(share * each**2 for each, share in swings))
    reach = min(hands * swing, ceil(LEAD_SIGMAS * sigma) + swing)
    most = _round_up(max(1, *(max(scores) - min(scores) for scores in covered)), reach)
    # With three sides, a far-off one mustn't push the other two off the grid.
    most += reach * (rules.variant.sides - 2)
    return Grid(rules.variant.sides, True, -most, most, swing, swing)


def _floor(lowest: int, step: int, sets: bool) -> int:
    if lowest >= LONG_GAME:
        return lowest - lowest % LONG_GAME
    # Where bids are set, a score below zero is routine and mustn't need a grid of its own.
    return -_round_up(max(int(sets), -lowest), step)


def _deepest_fall(gains: Sequence[tuple[int, float]]) -> float:
    """Lundberg's bound: a score ever falls by x at most exp(-rate * x) of the time."""
    low, high = 0.0, 2.0
    for _ in range(16):
        rate = (low + high) / 2
        if sum(share * exp(-rate * points) for points, share in gains) < 1:
            low = rate
        else:
            high = rate
    return -log(FALLS_OFF) / low if low else inf


def _leads(scores: Points) -> Points:
    return tuple(score - scores[0] for score in scores[1:])


def _round_up(number: int, step: int) -> int:
    return -(-number // step) * step
