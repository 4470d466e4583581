"""Cheap reads for a hall full of phones: a night is worked out once for each change to it."""

import hashlib
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponseBase, HttpResponseNotModified
from django.utils.functional import cached_property
from django.utils.http import parse_etags
from django.utils.translation import get_language

from euchre_league.events.hall import Hall, SeatedRound
from euchre_league.events.models import Night
from euchre_league.events.selectors import find_night
from scoring import seating

NIGHTS_KEPT = 64
# A snapshot's size goes with its seats, of which the largest night has 10,000.
SEATS_KEPT = 60_000
T = TypeVar("T")


class Snapshot(Hall):
    """Shared between requests, so never changed. Games in play may since have had more hands."""

    @cached_property
    def stamp(self) -> str:
        return stamp_of(self.night)

    @cached_property
    def _kept(self) -> dict[Hashable, Any]:
        return {}

    @cached_property
    def fairness(self) -> seating.Fairness:
        return seating.fairness([each.row.seating for each in self.rounds])

    @cached_property
    def seat_count(self) -> int:
        return sum(len(seats) for row in self.rows for seats in row.seats)

    def keep(self, name: str, work_out: Callable[[], T], tag: object = None) -> T:
        """Something that follows from the night, the reader's language and the `tag` alone."""
        key = name, get_language()
        kept: tuple[object, T] | None = self._kept.get(key)
        if kept is None or kept[0] != tag:
            kept = self._kept[key] = tag, work_out()
        return kept[1]


_snapshots: OrderedDict[int, Snapshot] = OrderedDict()
_lock = threading.Lock()


def stamp_of(night: Night) -> str:
    """Changes with the night, with any game that ends or is corrected, and with any name."""
    league = night.league
    return _digest(
        (night.uuid, night.pk, night.version),
        (league.revision, league.roster_version, league.ranking, league.slug, league.time_zone),
    )


def snapshot(night: Night) -> Snapshot:
    kept = _snapshots.get(night.pk)
    if kept is None or kept.stamp != stamp_of(night):
        kept = _read_whole(night)
    with _lock:
        _snapshots[night.pk] = kept
        _snapshots.move_to_end(night.pk)
        while len(_snapshots) > NIGHTS_KEPT or _seats_kept() > SEATS_KEPT:
            _snapshots.popitem(last=False)
    return kept


def _seats_kept() -> int:
    return sum(each.seat_count for each in _snapshots.values())


def _read_whole(night: Night) -> Snapshot:
    """Again if the night changed between two queries, or a seat could name nobody."""
    while True:
        hall = Snapshot(night)
        _ = hall.attendees, hall.rows, hall.tables, hall.stage
        latest = find_night(night.league, night.pk)
        if latest.version == night.version:
            return hall
        night = latest


def progress_of(seated: SeatedRound) -> list[int]:
    """For the tag of an answer that shows games in play."""
    return [table.row.game.version for table in seated.tables if table.row]


def polled(
    request: HttpRequest, night: Night, answer: Callable[[], HttpResponseBase], *more: object
) -> HttpResponseBase:
    """304 unless the night, or `more`, has changed. Clocks set themselves by `Server-Time`."""
    etag = f'"{_digest(stamp_of(night), get_language(), more)}"'
    seen = parse_etags(request.META.get("HTTP_IF_NONE_MATCH", ""))
    response = HttpResponseNotModified() if {etag, f"W/{etag}"} & set(seen) else answer()
    response["ETag"] = etag
    response["Server-Time"] = f"{time.time():.3f}"
    return response


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]
