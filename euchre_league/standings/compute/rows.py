"""A finished game, reduced to its entry. It needs no Django, so `sharing` can do it apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime
from operator import attrgetter
from typing import NamedTuple
from zoneinfo import ZoneInfo

from euchre_league.games import stored
from euchre_league.standings import packing
from scoring.stats.recounting import recount
from scoring.stats.totals import Played

# A game's id, time and variant; its rules, terms and hands as JSON; and the player in each seat.
Finished = tuple[int, datetime, str, str, str, str, int, int, int, int | None]
Lessons = defaultdict[str, Counter[str]]  # by variant


class Row(NamedTuple):
    """An Entry, without the cost of a model."""

    game: int
    variant: str
    moment: int
    day: int
    seat0: int
    seat1: int
    seat2: int
    seat3: int | None
    results: str
    tallied: bytes
    lesson: bytes

    @property
    def players(self) -> list[int]:
        return [seat for seat in (self.seat0, self.seat1, self.seat2, self.seat3) if seat]

    @property
    def played(self) -> Played:
        return packing.unpack_played(attrgetter(*packing.PLAYED_COLUMNS)(self))

    @property
    def rated(self) -> tuple[object, ...]:
        """All of it that ratings depend on."""
        return self.variant, self.moment, self.players, self.results


def reduced(zone: ZoneInfo, games: Sequence[Finished]) -> tuple[list[Row], Lessons]:
    """Each game's row, and the sum of the rows' lessons."""
    rows, counted = [], defaultdict[str, list[str]](list)
    for game, played_at, variant, rules, terms, hands, first, second, third, fourth in games:
        tallied, keys = recount(stored.read_text(variant, rules, terms, hands))
        when = played_at if played_at.tzinfo else played_at.replace(tzinfo=UTC)  # As from SQLite.
        moment, day = packing.moment_of(when), when.astimezone(zone).toordinal()
        packed = tallied.results, packing.pack_tallied(tallied), packing.pack_lesson(keys)
        rows.append(Row(game, variant, moment, day, first, second, third, fourth, *packed))
        counted[variant] += keys
    return rows, defaultdict(Counter, {variant: Counter(counted[variant]) for variant in counted})


def lessons_in(rows: Iterable[Row]) -> Lessons:
    lessons: Lessons = defaultdict(Counter)
    for row in rows:
        lessons[row.variant].update(packing.unpack_lesson(row.lesson))
    return lessons
