"""The odds at a position, and along a score sheet."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from scoring.game_end import Results, by_best_score
from scoring.hands import Points
from scoring.odds.counts import seen_from
from scoring.odds.frequencies import Frequencies, learn
from scoring.odds.grid import Grid, grid_for
from scoring.rules import Rules
from scoring.score_sheet import Sheet

if TYPE_CHECKING:
    from scoring.odds.solver import Table

ROUNDING = 1e-6  # a table's chances may add up to this much less than they should


class Odds(NamedTuple):
    wins: tuple[float, ...]  # each side's chance to win outright
    tie: float = 0.0

    def played_off(self) -> "Odds":
        """The odds in a game that may not end level: the chance of a tie is split evenly."""
        return Odds(tuple(chance + self.tie / len(self.wins) for chance in self.wins))


class Position(NamedTuple):
    scores: Points
    dealer: int | None
    scored_hands: int


class OddsModel(NamedTuple):
    """The odds under one set of rules. A first answer can take a second: ask outside a request.

    The process caches the work, and equal models then answer at once. An answer of None means
    that the game is too long to work out, or that its rules have no model. Before showing an
    answer, ask `is_reliable`.
    """

    rules: Rules
    frequencies: Frequencies

    def at(self, scores: Points, dealer: int | None = None, scored_hands: int = 0) -> Odds | None:
        """The odds in a game that isn't over, with this seat about to deal."""
        return self.at_each([Position(tuple(scores), dealer, scored_hands)])[0]

    def now(self, sheet: Sheet) -> Odds | None:
        if sheet.results is not None:
            return certain(sheet.results)
        return self.at(sheet.scores, sheet.next_dealer, sheet.scored_hands)

    def along(self, sheet: Sheet) -> list[Odds | None]:
        """The odds before the first hand and after each line: one more than there are lines."""
        ending = [certain(sheet.results)] if sheet.results else []
        return [*self.at_each(positions_along(sheet)), *ending]

    def at_each(self, positions: Sequence[Position]) -> list[Odds | None]:
        from scoring.odds.solver import solve  # Only a process that solves pays for numpy.

        covered = [position.scores for position in positions]
        solvable = covered and self.frequencies.moves
        grid = grid_for(self.rules, self.frequencies, covered) if solvable else None
        table = solve(self.rules, self.frequencies, grid) if grid else None
        if grid is None or table is None:
            return [None] * len(positions)
        return [self._read(grid, table, position) for position in positions]

    def _read(self, grid: Grid, table: "Table", position: Position) -> Odds:
        hands, sides = self.rules.ending.hands, range(grid.sides)
        left = len(table) if hands is None else hands - position.scored_hands
        if left <= 0:
            return certain(by_best_score(self.rules, position.scores))
        by_dealer = table[min(left, len(table)) - 1]
        dealers = sides if position.dealer is None else [position.dealer]
        wins = []
        for side in sides:
            cell = grid.cell_of(seen_from(side, position.scores))
            chances = [float(by_dealer[(dealer - side) % grid.sides][cell]) for dealer in dealers]
            wins.append(sum(chances) / len(chances))
        tie = 1 - sum(wins) if hands and 1 - sum(wins) > ROUNDING else 0.0
        return Odds(tuple(chance / (sum(wins) + tie) for chance in wins), tie)


def odds_model(rules: Rules, counts: Mapping[str, int] | None = None) -> OddsModel:
    """The odds under these rules, for a league whose games' `count_hands` add up to `counts`."""
    return OddsModel(rules, learn(rules, counts or {}))


def positions_along(sheet: Sheet) -> list[Position]:
    """The position before each line, and after the last if the game goes on."""
    positions = []
    scores, scored_hands = sheet.start, 0
    for line in sheet.lines:
        positions.append(Position(scores, line.dealer, scored_hands))
        scores = line.scores
        scored_hands += line.hand.is_scored
    if sheet.results is None:
        positions.append(Position(scores, sheet.next_dealer, scored_hands))
    return positions


def certain(results: Results) -> Odds:
    """The odds of a game that has ended with these results."""
    return Odds(tuple(float(result == "win") for result in results), float("tie" in results))
