"""Ratings over a run of games. It needs no Django, so `sharing` can do it apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any, NamedTuple

from euchre_league.standings.packing import Points, Position, pack_point, time_of
from scoring.ratings import Rated, Rating
from scoring.stats.games import RESULTS

Key = tuple[int, int]  # a player and a year


class Run(NamedTuple):
    """A variant's games from `start` up to `stop`, and what is stored of their players."""

    variant: str
    start: Position
    stop: Position
    games: Sequence[tuple[Any, ...]]  # each a moment, an id, the results and the seats
    earlier: dict[int, Rating]  # from the years before `start`
    trails: dict[Key, bytes]


def changed_trails(runs: Sequence[Run]) -> list[dict[Key, Points]]:
    return [dict(_changed(run)) for run in runs]


def _changed(run: Run) -> Iterator[tuple[Key, Points]]:
    old, ratings = {key: Points(packed) for key, packed in run.trails.items()}, dict(run.earlier)
    for (player, _year), points in sorted(old.items()):
        if rating := points.last_before(run.start):
            ratings[player] = rating
    new = _rated(run.games, Rated(ratings))
    for key in sorted({*old, *new}):
        points = old.get(key, Points())
        spliced = points.spliced(run.start, run.stop, new.get(key, b""))
        if spliced.packed != points.packed:
            yield key, spliced


def _rated(games: Sequence[tuple[Any, ...]], rated: Rated[int]) -> dict[Key, bytearray]:
    points: dict[Key, bytearray] = defaultdict(bytearray)
    for moment, game, results, first, second, third, fourth in games:
        sides = [[first, third], [second, fourth]] if fourth else [[first], [second], [third]]
        year = time_of(moment).year
        for player, mu, sigma in rated.play(sides, _named(results)):
            points[player, year] += pack_point(moment, game, mu, sigma)
    return points


@cache
def _named(letters: str) -> list[str]:
    return [RESULTS[letter] for letter in letters]
