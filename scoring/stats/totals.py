"""A player's games, added up. The totals of two stretches of days add up to that of both."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple, TypeVar

from scoring.ranking import USUAL_POINTS, LeaguePoints, Record, rank
from scoring.stats.counters import Counters, record_in
from scoring.stats.games import GameSummary, record_against

Key = TypeVar("Key")
Records = dict[int, Record]  # by the other player's id
Night = dict[str, Record]  # a player's games of one day, by variant
NO_GAMES = Record()


class Played(NamedTuple):
    """One player's part in one game."""

    game: int
    day: int
    variant: str
    summary: GameSummary
    player: int
    counters: Mapping[str, int]


class BestNights(NamedTuple):
    """How many of a player's nights count, and the metrics that compare them. 0 counts all."""

    number: int = 0
    metrics: Sequence[str] = ()
    points: LeaguePoints = USUAL_POINTS

    def days_among(self, nights: Mapping[int, Night], points_variant: str | None) -> list[int]:
        """The days of the best nights. Of two equal nights the earlier is better."""
        if len(nights) <= self.number:
            return list(nights)
        figures = {
            day: sum_records(night.values()).figures(
                self.points, night.get(points_variant or "", NO_GAMES)
            )
            for day, night in sorted(nights.items())
        }
        return [place.who for place in rank(figures, self.metrics)[: self.number]]


@dataclass(slots=True)
class Total:
    counters: Counters = field(default_factory=Counter)
    results: str = ""  # a letter for each game, in the order of play
    # A feat's size, and the first game that reached it.
    feats: dict[str, tuple[int, int]] = field(default_factory=dict)
    nights: dict[int, Night] = field(default_factory=dict)  # by day
    partners: Records = field(default_factory=dict)
    opponents: Records = field(default_factory=dict)

    def add_game(self, played: Played) -> None:
        """Add a game that was played after all those in the total."""
        summary, record = played.summary, record_in(played.counters)
        self.counters.update(played.counters)
        _add_record(self.nights.setdefault(played.day, {}), played.variant, record)
        if not record.games:  # Someone else played more of the hands in this seat.
            return
        sides = len(summary.results)
        side = summary.players.index(played.player) % sides
        self.results += summary.results[side]
        for seat, other in enumerate(summary.players):
            if seat % sides != side:
                _add_record(self.opponents, other, record_against(summary, side, seat % sides))
            elif other != played.player:
                _add_record(self.partners, other, record)
        if record.wins:
            for name, size in summary.feats.items():
                self._add_feat(name, size, played.game)

    def add(self, later: "Total") -> None:
        """Add the total of later days."""
        self.counters.update(later.counters)
        self.results += later.results
        self.nights |= later.nights
        for mine, more in ((self.partners, later.partners), (self.opponents, later.opponents)):
            for other, record in more.items():
                _add_record(mine, other, record)
        for name, (size, game) in later.feats.items():
            self._add_feat(name, size, game)

    def trim_nights(self, rankings: Iterable[BestNights]) -> None:
        """Keep only the last night, and the best of the others by each of these rankings.

        A table then has what it needs both as it stands and as it stood before its last night,
        whichever variant its points come from.
        """
        kept = {self.last_day}
        earlier = {day: night for day, night in self.nights.items() if day not in kept}
        for best in rankings:
            for variant in {None, *(name for night in earlier.values() for name in night)}:
                kept.update(best.days_among(earlier, variant))
        self.nights = {day: self.nights[day] for day in sorted(kept)}

    @property
    def record(self) -> Record:
        return record_in(self.counters)

    def record_without(self, day: int | None) -> Record:
        """The record less that of one night, which must be the last or not the player's."""
        night = self.nights.get(day) if day else None
        return self.record.minus(sum_records(night.values())) if night else self.record

    @property
    def last_day(self) -> int:
        return max(self.nights)

    @property
    def streak(self) -> int:
        """The wins in a row up to the last game, or minus the losses. A tie ends either."""
        last = self.results[-1:]
        length = len(self.results) - len(self.results.rstrip(last))
        return {"W": length, "L": -length}.get(last, 0)

    def longest(self, letter: str) -> int:
        """The length of the longest run of one result."""
        length = start = 0
        while (start := self.results.find(letter * (length + 1), start)) >= 0:
            length += 1
        return length

    def _add_feat(self, feat: str, size: int, game: int) -> None:
        if feat not in self.feats or size > self.feats[feat][0]:
            self.feats[feat] = size, game


def sum_records(records: Iterable[Record]) -> Record:
    return reduce(Record.plus, records, NO_GAMES)


def _add_record(records: dict[Key, Record], key: Key, record: Record) -> None:
    records[key] = records[key].plus(record) if key in records else record
