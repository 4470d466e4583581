"""Ratings over a run of games. It needs no Django, so `sharing` can do it apart."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from euchre_league.standings.packing import Point, Points, Position, time_of
from scoring.ratings import Rating, rate
from scoring.tallies.games import RESULTS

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
    new = _rated(run.games, ratings)
    for key in sorted({*old, *new}):
        points = old.get(key, Points())
        spliced = points.spliced(run.start, run.stop, new.get(key, ()))
        if spliced.packed != points.packed:
            yield key, spliced


def _rated(games: Sequence[tuple[Any, ...]], ratings: dict[int, Rating]) -> dict[Key, list[Point]]:
    newcomer, points = Rating(), defaultdict(list)
    for moment, game, results, *seats in games:
        players = [seat for seat in seats if seat]
        sides = [players[side :: len(results)] for side in range(len(results))]
        before = [[ratings.get(player, newcomer) for player in side] for side in sides]
        after = rate(before, [RESULTS[letter] for letter in results])
        year = time_of(moment).year
        for side, moved in zip(sides, after, strict=True):
            for player, rating in zip(side, moved, strict=True):
                ratings[player] = rating
                points[player, year].append(Point(moment, game, *rating))
    return points
