"""Works out side 0's chance to win at every score of a grid, backwards from the end of the game.

Every other side's chance is the same table, seen from that side.
"""

from functools import lru_cache
from typing import NamedTuple

from scoring.hands import Facts, Points
from scoring.odds.counts import seen_from
from scoring.odds.frequencies import Frequencies
from scoring.odds.grid import Grid
from scoring.odds.lanes import CERTAIN, FULL, Lanes, Stored, pack, whole_weights
from scoring.options import HANDS, TARGET
from scoring.rules import Rules

MOST_CELLS = 90_000
MOST_WORK = 200_000_000  # lanes times moves: about a second
MOST_STORED = 3_000_000  # lanes, of three bytes each
STEADY_BITS = 8  # steady once a round of deals moves no chance by 2**8 / CERTAIN, or 0.00003

Table = tuple[tuple[Stored, ...], ...]  # by hands left (from 1; the last serves for more), dealer


class _Ending(NamedTuple):
    """What one kind of hand decides, for each score that it may lead to."""

    goes_on: int  # a mask of the lanes where it decides nothing
    decided: int  # side 0's chance in the other lanes


@lru_cache(maxsize=16)
def solve(rules: Rules, frequencies: Frequencies, grid: Grid) -> Table | None:
    """None if it would take too much time or memory."""
    if grid.size > MOST_CELLS:
        return None
    solver = _Solver(rules, frequencies, grid)
    steps = MOST_WORK // (grid.size * (len(frequencies.moves) + 4) * grid.sides)
    hands = rules[HANDS]
    if hands is None:
        return solver.until_steady(steps)
    return solver.hand_by_hand(hands, min(steps, MOST_STORED // (grid.size * grid.sides)))


class _Solver:
    def __init__(self, rules: Rules, frequencies: Frequencies, grid: Grid) -> None:
        self.grid = grid
        self.sides = range(grid.sides)
        self.lanes = Lanes(grid.size)
        weights = whole_weights([share for _, share in frequencies.moves])
        # For each dealer's side and kind of hand: the (offset, weight) of its moves.
        self.moves: list[dict[Facts, list[tuple[int, int]]]] = [{} for _ in self.sides]
        for dealer in self.sides:
            for (move, _), weight in zip(frequencies.moves, weights, strict=True):
                makers = None if move.makers is None else (move.makers + dealer) % grid.sides
                kind = Facts((), maker_side=makers, result=move.result)
                offset = grid.offset(seen_from(-dealer, move.points))
                self.moves[dealer].setdefault(kind, []).append((offset, weight))
        self.endings = {kind: _ending(rules, grid, kind) for kind in set().union(*self.moves)}
        self.passed = frequencies.deal_moves_on

    def until_steady(self, steps: int) -> Table | None:
        """With no limit on hands, go round the table until the chances stop moving."""
        played, passed = whole_weights([1 - self.passed, self.passed])
        chances = [pack(map(_leader_wins, self.grid.cells()))] * len(self.sides)
        for _ in range(steps):
            before = chances[0]
            for dealer in reversed(self.sides):
                after = chances[(dealer + 1) % len(chances)]
                terms = [(self._play(dealer, after), 0, played), (after, 0, passed)]
                chances[dealer] = self.lanes.mix(terms)
            if self._steady(before, chances[0]):
                return (tuple(map(self.lanes.store, chances)),)
        return None

    def hand_by_hand(self, hands: int, steps: int) -> Table | None:
        count = len(self.sides)
        # Passed hands aren't counted, so any number of them may move the deal on first.
        passes = whole_weights(
            [
                self.passed**each * (1 - self.passed) / (1 - self.passed**count)
                for each in self.sides
            ]
        )
        chances = [pack(CERTAIN * _leads_alone(scores) for scores in self.grid.cells())] * count
        table = []
        for _ in range(min(hands, steps)):
            before = chances
            played = [self._play(dealer, before[(dealer + 1) % count]) for dealer in self.sides]
            chances = [
                self.lanes.mix(
                    (played[(dealer + each) % count], 0, passes[each]) for each in self.sides
                )
                for dealer in self.sides
            ]
            table.append(tuple(map(self.lanes.store, chances)))
            if len(table) == hands or all(map(self._steady, before, chances)):
                return tuple(table)
        return None

    def _play(self, dealer: int, after: int) -> int:
        """The chances before a played hand, given those after it wherever play goes on."""
        terms = []
        for kind, moves in self.moves[dealer].items():
            ending = self.endings[kind]
            chances = after & ending.goes_on | ending.decided
            terms += [(chances, offset, weight) for offset, weight in moves]
        return self.lanes.mix(terms)

    def _steady(self, before: int, after: int) -> bool:
        return self.lanes.close(before, after, STEADY_BITS)


@lru_cache(maxsize=16)
def _ending(rules: Rules, grid: Grid, kind: Facts) -> _Ending:
    """The variant says who goes out. Off the grid's edge, the leader is taken to win."""
    target = None if grid.by_lead else rules[TARGET]
    chances: list[int | None] = []
    for scores in grid.cells():
        best = max(scores)
        may_end = target is not None and best >= target
        winner = rules.variant.winner(rules, scores, kind) if may_end else None
        if winner is not None:
            chances.append(CERTAIN * (winner == 0))
        elif min(scores) < grid.least or best > grid.most:
            chances.append(_leader_wins(scores))
        else:
            chances.append(None)
    return _Ending(
        pack(FULL * (chance is None) for chance in chances), pack(each or 0 for each in chances)
    )


def _leader_wins(scores: Points) -> int:
    return CERTAIN // scores.count(scores[0]) if scores[0] == max(scores) else 0


def _leads_alone(scores: Points) -> bool:
    return scores[0] > max(scores[1:])
