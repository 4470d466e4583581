"""The scores over which odds are worked out. Euchre has no floor or cap, so a grid has edges."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil, exp, floor, inf, log, prod, sqrt
from typing import NamedTuple

from scoring.game_end import results_after
from scoring.hands import Facts, Points
from scoring.odds.frequencies import Frequencies
from scoring.rules import Rules

FALLS_OFF = 0.01  # the most often that a side may sink from a covered score to below the grid
LEAD_SIGMAS = 4.5
LONG_GAME = 100


class Grid(NamedTuple):
    """The scores from `least` to `most`, with margins as wide as one hand's points.

    Where no target is in reach only leads matter, so scores are kept less side 0's.
    """

    sides: int
    by_lead: bool
    least: int
    most: int
    margin_below: int
    margin_above: int

    @property
    def shape(self) -> tuple[int, ...]:
        width = self.margin_below + self.most - self.least + 1 + self.margin_above
        return (width,) * (self.sides - self.by_lead)

    @property
    def size(self) -> int:
        return prod(self.shape)

    def cells(self) -> Iterator[Points]:
        """Every score of the grid and its margins, in the order of an array of `shape`."""
        axis = range(self.least - self.margin_below, self.most + self.margin_above + 1)
        return product((0,) if self.by_lead else axis, *[axis] * (self.sides - 1))

    def window(self, points: Points) -> tuple[slice, ...]:
        """The part of an array of `shape` to which these points move the grid's scores."""
        starts = (self.margin_below + each for each in self._axes(points))
        return tuple(slice(start, start + self.most - self.least + 1) for start in starts)

    def cell_of(self, scores: Points) -> tuple[int, ...]:
        """Where these scores are in an array without the margins."""
        return tuple(score - self.least for score in self._axes(scores))

    def _axes(self, scores: Points) -> Points:
        return tuple(score - scores[0] for score in scores[1:]) if self.by_lead else scores


def grid_for(rules: Rules, frequencies: Frequencies, covered: Sequence[Points]) -> Grid | None:
    """A grid around these scores. Its edges move in wide steps, so that one serves whole games."""
    target, hands = rules.ending.target, rules.ending.hands
    gains = [
        (points, share / rules.sides) for move, share in frequencies.moves for points in move.points
    ]
    worst, best = min(gains)[0], max(gains)[0]
    lowest, highest = min(map(min, covered)), max(map(max, covered))
    # Below the grid the leader is taken to win, which at `lose_at` is the rule itself.
    lose_at = -inf if rules.ending.lose_at is None else rules.ending.lose_at
    if lowest <= lose_at:
        return None
    if target is None or (hands and highest + hands * best < target):
        if lowest + (hands or 0) * worst > lose_at:
            return _lead_grid(rules, frequencies, covered)
        target = _round_up(highest + (hands or 0) * best, 4 * rules.tricks)  # Out of reach.
    fall = min(_deepest_fall(gains), -worst * hands if hands else inf) if worst < 0 else 0
    least = max(_floor(lowest, 2 * rules.tricks, sets=worst < 0) - fall, lose_at + 1)
    if least == -inf:
        return None
    # Play lingers past the target where a bare lead there doesn't win.
    bare_lead = (target, *[target - 1] * (rules.sides - 1))
    lingers = results_after(rules, bare_lead, Facts(()), 0) is None
    headroom = rules.tricks * (3 if lingers else 1)
    most = target + headroom + _round_up(max(0, highest - target), headroom)
    return Grid(rules.sides, False, min(floor(least), target), most, max(0, -worst), best)


def _lead_grid(rules: Rules, frequencies: Frequencies, covered: Sequence[Points]) -> Grid:
    """A grid wide enough for any lead that the hands left could plausibly overturn."""
    hands = rules.ending.hands or 0
    swings = [(max(move.points) - min(move.points), share) for move, share in frequencies.moves]
    swing = max(swings)[0]
    sigma = sqrt(hands * sum(share * each**2 for each, share in swings))
    reach = min(hands * swing, ceil(LEAD_SIGMAS * sigma) + swing)
    most = _round_up(max(1, *(max(scores) - min(scores) for scores in covered)), reach)
    # With three sides, a far-off one mustn't push the other two off the grid.
    most += reach * (rules.sides - 2)
    return Grid(rules.sides, True, -most, most, swing, swing)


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


def _round_up(number: int, step: int) -> int:
    return -(-number // step) * step
