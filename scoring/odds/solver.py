"""Side 0's chance to win at every score of a grid, worked out backwards from the end of the game.

Every other side's chance is in the same table, with the scores turned to put that side first.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from scoring.game_end import results_after
from scoring.hands import Facts, Points
from scoring.odds.counts import seen_from
from scoring.odds.frequencies import Frequencies
from scoring.odds.grid import Grid
from scoring.rules import Rules

MOST_CELLS = 90_000
MOST_WORK = 200_000_000  # cells times moves: under a second
MOST_STORED = 3_000_000  # cells, of four bytes each
STEADY = 0.00003  # the work stops once a round of deals moves no chance by this much

Chances = NDArray[np.floating]
# Indexed by hands left (from 1; the last serves for more), the dealer's side, and `Grid.cell_of`.
Table = NDArray[np.float32]
Move = tuple[tuple[slice, ...], float]  # the cells that a hand leads to, and how often


class _Endings(NamedTuple):
    """The scores at which one kind of hand ends the game, over a grid and its margins."""

    goes_on: NDArray[np.bool_]
    chances: Chances  # side 0's, where the game ends


@lru_cache(maxsize=16)
def solve(rules: Rules, frequencies: Frequencies, grid: Grid) -> Table | None:
    """The table of side 0's chances, or None if it would take too much time or memory."""
    if grid.size > MOST_CELLS:
        return None
    solver = _Solver(rules, frequencies, grid)
    steps = MOST_WORK // (grid.size * (len(frequencies.moves) + 4) * grid.sides)
    hands = rules.ending.hands
    if hands is None:
        return solver.until_steady(steps)
    return solver.hand_by_hand(hands, min(steps, MOST_STORED // (grid.size * grid.sides)))


class _Solver:
    def __init__(self, rules: Rules, frequencies: Frequencies, grid: Grid) -> None:
        self.grid = grid
        self.sides = range(grid.sides)
        self.in_play = grid.window((0,) * grid.sides)
        # For each dealer's side, the moves of each kind of hand.
        self.moves: list[dict[Facts, list[Move]]] = [{} for _ in self.sides]
        for dealer in self.sides:
            for move, share in frequencies.moves:
                side = None if move.maker_side is None else (move.maker_side + dealer) % grid.sides
                kind = Facts((), maker_side=side, result=move.result)
                window = grid.window(seen_from(-dealer, move.points))
                self.moves[dealer].setdefault(kind, []).append((window, share))
        self.endings = {kind: _endings(rules, grid, kind) for kind in set().union(*self.moves)}
        self.passed = frequencies.deal_moves_on

    def until_steady(self, steps: int) -> Table | None:
        """With no limit on hands, go round the table until the chances stop moving."""
        chances = self._for_every_dealer(_leader_wins)
        for _ in range(steps):
            before = chances[0].copy()
            for dealer in reversed(self.sides):
                after = chances[(dealer + 1) % len(chances)]
                played = self._before_hand(dealer, after)
                chances[dealer] = (1 - self.passed) * played + self.passed * after
            if _is_steady(before, chances[0]):
                return np.array([chances], np.float32)
        return None

    def hand_by_hand(self, hands: int, steps: int) -> Table | None:
        """With a limit on hands, work back from the last hand to the first."""
        count = len(self.sides)
        # Passed hands aren't counted, so any number of them may move the deal on first.
        passes = self.passed ** np.arange(count) * (1 - self.passed) / (1 - self.passed**count)
        plays_first = np.array([np.roll(passes, dealer) for dealer in self.sides])
        chances = self._for_every_dealer(_leads_outright)
        table = []
        for _ in range(min(hands, steps)):
            after = chances
            played = [self._before_hand(side, after[(side + 1) % count]) for side in self.sides]
            chances = np.einsum("dp,p...->d...", plays_first, np.array(played))
            table.append(chances.astype(np.float32))
            if len(table) == hands or _is_steady(after, chances):
                return np.array(table)
        return None

    def _before_hand(self, dealer: int, after: Chances) -> Chances:
        """The chances before a played hand, given those after it wherever play goes on."""
        before = np.zeros_like(after)
        for kind, moves in self.moves[dealer].items():
            endings = self.endings[kind]
            chances = endings.chances.astype(np.float64)
            np.copyto(chances[self.in_play], after, where=endings.goes_on[self.in_play])
            for window, share in moves:
                before += share * chances[window]
        return before

    def _for_every_dealer(self, chance: Callable[[Points], float]) -> Chances:
        cells = np.array([chance(scores) for scores in self.grid.cells()], np.float64)
        return np.array([cells.reshape(self.grid.shape)[self.in_play]] * len(self.sides))


@lru_cache(maxsize=16)
def _endings(rules: Rules, grid: Grid, kind: Facts) -> _Endings:
    """The rules say who goes out. In the grid's margins, the leader is taken to win."""
    target = None if grid.by_lead else rules.ending.target

    def chance(scores: Points) -> float:
        best = max(scores)
        may_end = target is not None and best >= target
        if may_end and (results := results_after(rules, scores, kind, 0)):
            return results[0] == "win"
        return _leader_wins(scores) if min(scores) < grid.least or best > grid.most else np.nan

    chances = np.array([chance(scores) for scores in grid.cells()], np.float32).reshape(grid.shape)
    return _Endings(np.isnan(chances), chances)


def _is_steady(before: Chances, after: Chances) -> bool:
    return bool(np.abs(before - after).max() < STEADY)


def _leader_wins(scores: Points) -> float:
    return 1 / scores.count(scores[0]) if scores[0] == max(scores) else 0


def _leads_outright(scores: Points) -> bool:
    return scores[0] > max(scores[1:])
