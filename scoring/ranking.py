"""Ranking by an ordered list of named metrics. Nothing is random, and those level share a rank.

>>> figures = {"Ana": {"wins": 2, "points_for": 25}, "Bo": {"wins": 2, "points_for": 28}}
>>> [(place.who, place.rank, place.ahead_by) for place in rank(figures, ["wins", "points_for"])]
[('Bo', 1, 'points_for'), ('Ana', 2, None)]
"""

from collections.abc import Callable, Mapping, Sequence
from itertools import groupby
from math import fsum, inf
from operator import add, sub
from typing import Generic, NamedTuple, TypeVar

Who = TypeVar("Who")
Figures = Mapping[str, float | None]

HEAD_TO_HEAD, OPPONENTS, RATING = "head_to_head", "opponent_strength", "rating"
POINT_METRICS = ("points_for", "points_per_game", "point_difference")
# A player's figures over a season's nights: see `scoring.season`.
NIGHT_METRICS = ("night_points", "nights", "night_average", "place_points")
NIGHT_POINTS, NIGHTS, NIGHT_AVERAGE, PLACE_POINTS = NIGHT_METRICS
METRICS = (
    *("wins", "win_rate", "league_points"),
    *POINT_METRICS,
    *(HEAD_TO_HEAD, OPPONENTS, "lone_marches", RATING),
    *NIGHT_METRICS,
)
USUAL_METRICS = ("wins", "win_rate", "point_difference")


class LeaguePoints(NamedTuple):
    win: int = 2
    tie: int = 1
    loss: int = 0


USUAL_POINTS = LeaguePoints()


class Record(NamedTuple):
    """The results and points of a player, a pair or a team, over some games."""

    games: int = 0
    wins: int = 0
    losses: int = 0
    ties: int = 0
    points_for: int = 0
    points_against: int = 0
    lone_marches: int = 0
    lone_games: int = 0  # games whose card would show a lone march
    unscored: int = 0  # games whose score was forgotten, which are in no figure of points

    @property
    def won(self) -> float:
        """The wins, with each tie as half of one."""
        return self.wins + self.ties / 2

    @property
    def win_rate(self) -> float | None:
        return self.won / self.games if self.games else None

    @property
    def scored_games(self) -> int:
        return self.games - self.unscored

    def plus(self, other: "Record") -> "Record":
        return Record._make(map(add, self, other))

    def minus(self, other: "Record") -> "Record":
        return Record._make(map(sub, self, other))

    def figures(
        self, points: LeaguePoints = USUAL_POINTS, scored: "Record | None" = None
    ) -> dict[str, float | None]:
        """The metrics that follow from the record.

        Variants score differently. Where it mixes them, `scored` is the part whose points count.
        """
        scored = self if scored is None else scored
        count = scored.scored_games
        return {
            "wins": self.won,
            "win_rate": self.win_rate,
            "league_points": (
                self.wins * points.win + self.ties * points.tie + self.losses * points.loss
            ),
            "points_for": scored.points_for if count else None,
            "points_per_game": scored.points_for / count if count else None,
            "point_difference": scored.points_for - scored.points_against if count else None,
            "lone_marches": self.lone_marches if self.lone_games or self.lone_marches else None,
        }


class Place(NamedTuple, Generic[Who]):
    who: Who
    rank: int
    # The metric that sets this rank apart from the next, and from the one before.
    ahead_by: str | None
    behind_by: str | None
    # Its wins less its losses against those it was level with, if it came to that.
    head_to_head: float | None = None


def rank(
    figures: Mapping[Who, Figures],
    metrics: Sequence[str],
    lead_over: Callable[[Who, Who], float] = lambda one, other: 0,
) -> list[Place[Who]]:
    """The places, best first. A metric may have any name; more is better, and unknown is worst.

    `lead_over(one, other)` is one's wins less losses against the other, for `head_to_head`.
    Those who are level on everything keep the mapping's order.
    """
    duels: dict[Who, float] = {}
    groups: list[tuple[str | None, list[Who]]] = [(None, list(figures))] if figures else []
    for metric in metrics:
        split: list[tuple[str | None, list[Who]]] = []
        for behind_by, level in groups:
            if len(level) == 1:
                split.append((behind_by, level))
                continue
            if metric == HEAD_TO_HEAD:
                values = {a: sum(lead_over(a, b) for b in level if b != a) for a in level}
                duels |= values
            else:
                values = {who: _or_worst(figures[who].get(metric)) for who in level}
            parts = groupby(sorted(level, key=values.__getitem__, reverse=True), values.get)
            split += [(metric if n else behind_by, list(part)) for n, (_, part) in enumerate(parts)]
        groups = split
    places: list[Place[Who]] = []
    for number, (behind_by, level) in enumerate(groups, 1):
        ahead_by = groups[number][0] if number < len(groups) else None
        shared = len(places) + 1
        places += [Place(who, shared, ahead_by, behind_by, duels.get(who)) for who in level]
    return places


def opponent_strength(
    meetings: Mapping[Who, int], win_rates: Mapping[Who, float | None]
) -> float | None:
    """The mean win rate of the opponents, each counted as often as met."""
    count = sum(meetings.values())
    total = fsum(times * (win_rates.get(who) or 0) for who, times in meetings.items())
    # Rounded, so that an error in the last digit never breaks a tie.
    return round(total / count, 9) if count else None


def _or_worst(value: float | None) -> float:
    return -inf if value is None else value
