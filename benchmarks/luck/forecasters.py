"""Ways to forecast a league. Each yields the chance that it gave the winner, before the game."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from math import log, sqrt
from statistics import NormalDist, fmean

from benchmarks.luck.leagues import Played
from scoring.ratings import DRIFT, SPREAD, Rater, Rating, win_chances

Forecaster = Callable[[Sequence[Played]], Iterator[float]]


def log_loss(forecaster: Forecaster, leagues: Sequence[Sequence[Played]]) -> float:
    return fmean(-log(chance) for games in leagues for chance in forecaster(games))


def coin(games: Sequence[Played]) -> Iterator[float]:
    return (1 / len(game.sides) for game in games)


def true_skills(games: Sequence[Played]) -> Iterator[float]:
    """The best that anyone could do, for games of two sides."""
    for game in games:
        lead = sum(game.skills[game.winner]) - sum(game.skills[1 - game.winner])
        yield NormalDist(0, sqrt(2)).cdf(lead)


@dataclass(frozen=True)
class Elo:
    """Elo on each pair's average."""

    early_k: float = 40
    early_games: int = 8
    k: float = 24

    def __call__(self, games: Sequence[Played]) -> Iterator[float]:
        ratings: dict[int, float] = defaultdict(lambda: 1500.0)
        played: Counter[int] = Counter()
        for game in games:
            (a, b), (c, d) = game.sides[game.winner], game.sides[1 - game.winner]
            lead = (ratings[a] + ratings[b] - ratings[c] - ratings[d]) / 2
            chance = 1 / (1 + 10 ** (-lead / 400))
            yield chance
            for player, sign in ((a, 1), (b, 1), (c, -1), (d, -1)):
                k = self.early_k if played[player] < self.early_games else self.k
                ratings[player] += sign * k * (1 - chance)
                played[player] += 1


@dataclass(frozen=True)
class Ours:
    spread: float = SPREAD
    drift: float = DRIFT

    def __call__(self, games: Sequence[Played]) -> Iterator[float]:
        return (win_chances(before)[game.winner] for game, before in self.rated(games))

    def rated(self, games: Sequence[Played]) -> Iterator[tuple[Played, list[list[Rating]]]]:
        """Each game, with its players' ratings before it."""
        rater = Rater(self.drift)
        ratings: dict[int, Rating] = defaultdict(lambda: Rating(sigma=self.spread))
        for game in games:
            before = [[ratings[player] for player in side] for side in game.sides]
            yield game, before
            for side, after in zip(game.sides, rater.rate(before, game.results), strict=True):
                ratings.update(zip(side, after, strict=True))
