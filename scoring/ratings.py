"""Ratings with uncertainty, as a pure step: the ratings before a game give the ratings after."""

from collections.abc import Sequence
from itertools import combinations
from math import exp, log, pi, sqrt
from typing import Any, NamedTuple

from openskill.models import BradleyTerryFull

START = 1500.0
SPREAD = 90.0  # how far real players lie from the average, which in euchre is not far
DRIFT = 2.0  # how far a player's skill may move from one game to the next
SETTLED = 79.0  # the uncertainty below which a rating means something: about 20 games
# Elo's scale for a pair's average: 70 points more each wins 60% of games.
SCALE = 2 * 400 / log(10)
BAND_SIGMAS = 2

_PLACE = {"win": 0.0, "tie": 0.0, "loss": 1.0}


class Rating(NamedTuple):
    """A player's rating, by default a newcomer's. Store `mu` and `sigma`; show the rest."""

    mu: float = START
    sigma: float = SPREAD

    @property
    def value(self) -> int:
        return round(self.mu)

    @property
    def band(self) -> int:
        """The player's skill is within this much of `value`, about 19 times in 20."""
        return round(BAND_SIGMAS * self.sigma)

    @property
    def provisional(self) -> bool:
        return self.sigma > SETTLED


Sides = Sequence[Sequence[Rating]]


def _undamped(*_: Any) -> float:
    """By default openskill slows the fall of uncertainty, so that luck would move ratings more."""
    return 1.0


class Rater:
    """Rates games with openskill. It holds no state, so threads may share one."""

    def __init__(self, drift: float = DRIFT) -> None:
        self.model = BradleyTerryFull(beta=SCALE / sqrt(2), tau=drift, gamma=_undamped)

    def rate(self, sides: Sides, results: Sequence[str]) -> list[list[Rating]]:
        """Each side's ratings after a game, given its "win", "tie" or "loss"."""
        if len(sides) != len(results):
            raise ValueError(f"{len(sides)} sides cannot have {len(results)} results")
        if len(sides) == 2:
            return self._duel(sides, results)
        # Two losers didn't draw with each other, so only duels with a side on top count. They
        # come from one game, and together weigh as much as one.
        after = [list(side) for side in sides]
        for pair in combinations(range(len(sides)), 2):
            if all(results[side] == "loss" for side in pair):
                continue
            duel = self._duel([sides[side] for side in pair], [results[side] for side in pair])
            for side, rated in zip(pair, duel, strict=True):
                after[side] = [
                    _moved(*player, share=2 / len(sides))
                    for player in zip(after[side], sides[side], rated, strict=True)
                ]
        return after

    def _duel(self, sides: Sides, results: Sequence[str]) -> list[list[Rating]]:
        teams = [[self.model.rating(*rating) for rating in side] for side in sides]
        rated = self.model.rate(teams, ranks=[_PLACE[result] for result in results])
        return [[Rating(player.mu, player.sigma) for player in team] for team in rated]


def _moved(rating: Rating, before: Rating, after: Rating, share: float) -> Rating:
    return Rating(
        rating.mu + share * (after.mu - before.mu),
        rating.sigma + share * (after.sigma - before.sigma),
    )


rate = Rater().rate


def win_chances(sides: Sides) -> tuple[float, ...]:
    """Each side's chance to win, drawn toward even by what isn't known of the players.

    openskill's `predict_win` uses a steeper curve than the one that it rates by, and overstates.
    """
    variance = sum(rating.sigma**2 for side in sides for rating in side) * 2 / len(sides)
    scale = sqrt(SCALE**2 + variance * pi / 8)
    totals = [sum(rating.mu - START for rating in side) for side in sides]
    weights = [exp((total - max(totals)) / scale) for total in totals]
    return tuple(weight / sum(weights) for weight in weights)
