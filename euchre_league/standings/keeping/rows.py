"""A finished game, reduced to its entry. It needs no Django, so `sharing` can do it apart."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from operator import attrgetter
from typing import NamedTuple
from zoneinfo import ZoneInfo

from euchre_league.games import stored
from euchre_league.standings import packing
from scoring.tallies.recounting import recount
from scoring.tallies.totals import Played

# A game's id, time and players; then its variant, and its rules, terms and hands as JSON.
Finished = tuple[int, datetime, list[int], tuple[str, str, str, str]]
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
    rows, lessons = [], defaultdict[str, Counter[str]](Counter)
    for game_id, played_at, players, (variant, *columns) in games:
        tallied, counts = recount(stored.read_text(variant, *columns))
        first, second, third, *fourth = players
        row = Row(
            game=game_id,
            variant=variant,
            moment=packing.moment_of(played_at),
            day=played_at.astimezone(zone).toordinal(),
            seat0=first,
            seat1=second,
            seat2=third,
            seat3=fourth[0] if fourth else None,
            results=tallied.results,
            tallied=packing.pack_tallied(tallied),
            lesson=packing.pack_json(counts),
        )
        rows.append(row)
        lesson = lessons[variant]
        for key, count in counts.items():  # Thrice as quick as `update`.
            lesson[key] = lesson.get(key, 0) + count
    return rows, lessons


def lessons_in(rows: Iterable[Row]) -> Lessons:
    lessons: Lessons = defaultdict(Counter)
    for row in rows:
        lessons[row.variant].update(packing.unpack_json(row.lesson))
    return lessons
