"""A player's games, added up. The totals of two stretches of days add up to that of both."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from scoring.hands import Points
from scoring.ranking import USUAL_POINTS, LeaguePoints, Record, rank
from scoring.stats.games import Tallied, meeting
from scoring.stats.hands import best_other
from scoring.stats.lanes import RECORD, record_in

Records = dict[int, int]  # packed, by player or by day
FEATS = ("comeback", "depth", "margin")


class Played(NamedTuple):
    game: int
    day: int
    players: tuple[int, ...]
    tallied: Tallied


class BestNights(NamedTuple):
    """How many nights count, if not all, and what makes one better than another."""

    number: int = 0
    metrics: Sequence[str] = ()
    points: LeaguePoints = USUAL_POINTS

    def among(self, nights: Records, scored: Records) -> Records:
        """The best of the nights, the earlier of two equal ones. Points come from `scored`."""
        if not self.number:
            return {}
        if len(nights) <= self.number:
            return dict(nights)
        figures = {
            day: record_in(nights[day]).figures(self.points, record_in(scored.get(day, 0)))
            for day in sorted(nights)
        }
        best = rank(figures, self.metrics)[: self.number]
        return {place.who: nights[place.who] for place in best}


@dataclass(slots=True)
class Total:
    tally: int = 0
    results: str = ""  # a letter a game, in the order of play
    # A feat's size, and the first game that reached it.
    feats: dict[str, tuple[int, int]] = field(default_factory=dict)
    nights: Records = field(default_factory=dict)
    partners: Records = field(default_factory=dict)
    opponents: Records = field(default_factory=dict)

    def add_game(self, played: Played, seat: int) -> None:
        """Games must come in the order of play."""
        game, day, players, (results, scores, tallies, comeback, depth) = played
        letter, margin, beside, against = _seen_from(seat, len(players), results, scores)
        nights, partners, opponents = self.nights, self.partners, self.opponents
        record = RECORD.within(tallies[seat])
        self.tally += tallies[seat]
        self.results += letter
        nights[day] = nights.get(day, 0) + record
        for other in beside:
            partners[players[other]] = partners.get(players[other], 0) + record
        for other, met in against:
            opponents[players[other]] = opponents.get(players[other], 0) + met
        if letter == "W":
            self._note("comeback", comeback, game)
            self._note("depth", depth, game)
            self._note("margin", margin, game)

    def add(self, later: "Total") -> None:
        self.tally += later.tally
        self.results += later.results
        self.nights |= later.nights
        add_records(self.partners, later.partners)
        add_records(self.opponents, later.opponents)
        for name, (size, game) in later.feats.items():
            self._note(name, size, game)

    def trim(self, best: BestNights, mixed: bool) -> None:
        """Keep the nights that a table needs, as it stands and as it stood before the last."""
        last = self.last_day
        record = self.nights.pop(last)
        self.nights = best.among(self.nights, {} if mixed else self.nights) | {last: record}

    @property
    def record(self) -> Record:
        return record_in(self.tally)

    @property
    def last_day(self) -> int:
        return max(self.nights)

    @property
    def streak(self) -> int:
        """Wins in a row up to the last game, or minus the losses. A tie ends either."""
        last = self.results[-1:]
        length = len(self.results) - len(self.results.rstrip(last))
        return {"W": length, "L": -length}.get(last, 0)

    def longest(self, letter: str) -> int:
        """Each search starts where the last one ended, so all of them are one pass."""
        length = start = 0
        while (start := self.results.find(letter * (length + 1), start)) >= 0:
            length += 1
        return length

    def _note(self, feat: str, size: int, game: int) -> None:
        if size > 0 and (feat not in self.feats or size > self.feats[feat][0]):
            self.feats[feat] = size, game


@lru_cache(maxsize=8192)
def _seen_from(
    seat: int, seats: int, results: str, scores: Points
) -> tuple[str, int, list[int], list[tuple[int, int]]]:
    """A seat's result and margin, its partner's seat, and its record against each other seat."""
    sides = len(results)
    side = seat % sides
    others = {other: other % sides for other in range(seats) if other != seat}
    against = [
        (other, meeting(results[side], results[theirs], scores[side], scores[theirs]))
        for other, theirs in others.items()
        if theirs != side
    ]
    beside = [other for other, theirs in others.items() if theirs == side]
    return results[side], scores[side] - best_other(scores, side), beside, against


def add_records(records: Records, more: Mapping[int, int]) -> None:
    for key, record in more.items():
        records[key] = records.get(key, 0) + record
