"""Ratings with uncertainty, as a pure step: the ratings before a game give the ratings after."""

import threading
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, combinations
from math import exp, log, pi, sqrt
from typing import Any, Generic, NamedTuple, Self, TypeVar

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

Who = TypeVar("Who")

START = 1500.0
SPREAD = 90.0  # how far real players lie from the average, which in euchre is not far
DRIFT = 2.0  # how far a player's skill may move from one game to the next
SETTLED = 79.0  # the uncertainty below which a rating means something: about 20 games
# Elo's scale for a pair's average: 70 points more each wins 60% of games.
SCALE = 2 * 400 / log(10)
BAND_SIGMAS = 2

_PLACE = {"win": 0.0, "tie": 0.0, "loss": 1.0}


class Rating(NamedTuple):
    """`Rating()` is a newcomer's. Store `mu` and `sigma` unrounded; show `value` and `band`."""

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


class _Throwaway(list[list[BradleyTerryFullRating]]):
    """Teams made for one call. openskill's copy of its argument is a third of that call's time."""

    def __deepcopy__(self, memo: object) -> Self:
        return self


class _Seats(threading.local):
    """openskill draws a random id for each rating that it makes, so a thread reuses its own."""

    def __init__(self) -> None:
        self._kept: dict[tuple[int, int], BradleyTerryFullRating] = {}

    def holding(self, sides: Sides) -> _Throwaway:
        return _Throwaway(
            [self._set((side, place), rating) for place, rating in enumerate(ratings)]
            for side, ratings in enumerate(sides)
        )

    def _set(self, seat: tuple[int, int], rating: Rating) -> BradleyTerryFullRating:
        if seat not in self._kept:
            self._kept[seat] = BradleyTerryFullRating(*rating)
        self._kept[seat].mu, self._kept[seat].sigma = rating
        return self._kept[seat]


_seats = _Seats()


def _undamped(*_: Any) -> float:
    """By default openskill slows the fall of uncertainty, so that luck would move ratings more."""
    return 1.0


class Rater:
    """Holds no state, so threads may share one."""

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
        teams = _seats.holding(sides)
        rated = self.model.rate(teams, ranks=[_PLACE[result] for result in results])
        return [[Rating(player.mu, player.sigma) for player in team] for team in rated]


def _moved(rating: Rating, before: Rating, after: Rating, share: float) -> Rating:
    return Rating(
        rating.mu + share * (after.mu - before.mu),
        rating.sigma + share * (after.sigma - before.sigma),
    )


_usual = Rater()
rate = _usual.rate


class Rated(Generic[Who]):
    """Players' ratings, carried from game to game: what `rate` gives, in half the time."""

    def __init__(self, ratings: Mapping[Who, Rating]) -> None:
        self._held = defaultdict[Who, BradleyTerryFullRating](
            lambda: BradleyTerryFullRating(*Rating()),
            {who: BradleyTerryFullRating(*rating) for who, rating in ratings.items()},
        )

    def play(
        self, sides: Sequence[Sequence[Who]], results: Sequence[str]
    ) -> list[tuple[Who, float, float]]:
        """Each player, with their mu and sigma after this game."""
        held = self._held
        if len(sides) == 2 and "win" in results:
            won, lost = sides if results[0] == "win" else reversed(sides)
            # Teams that come best first need no ranks.
            teams = _Throwaway([[held[who] for who in won], [held[who] for who in lost]])
            held.update(zip(chain(won, lost), chain(*_usual.model.rate(teams)), strict=True))
        else:
            before = [[Rating(held[who].mu, held[who].sigma) for who in side] for side in sides]
            for who, rating in zip(chain(*sides), chain(*rate(before, results)), strict=True):
                held[who].mu, held[who].sigma = rating
        return [(who, held[who].mu, held[who].sigma) for side in sides for who in side]


def win_chances(sides: Sides) -> tuple[float, ...]:
    """Each side's chance to win, drawn toward even by what isn't known of the players.

    openskill's `predict_win` uses a steeper curve than the one that it rates by, and overstates.
    """
    variance = sum(rating.sigma**2 for side in sides for rating in side) * 2 / len(sides)
    scale = sqrt(SCALE**2 + variance * pi / 8)
    totals = [sum(rating.mu - START for rating in side) for side in sides]
    weights = [exp((total - max(totals)) / scale) for total in totals]
    return tuple(weight / sum(weights) for weight in weights)
