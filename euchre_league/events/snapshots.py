"""An in-process cache of nights, so that many phones can poll one cheaply."""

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
    """A cached night, shared between requests and never changed.

    Its games in play may since have had more hands.
    """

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
        """Return a cached value that depends only on the night, the reader's language and `tag`."""
        key = name, get_language()
        kept: tuple[object, T] | None = self._kept.get(key)
        if kept is None or kept[0] != tag:
            kept = self._kept[key] = tag, work_out()
        return kept[1]


_snapshots: OrderedDict[int, Snapshot] = OrderedDict()
_lock = threading.Lock()


def stamp_of(night: Night) -> str:
    """Return a digest that changes with the night, any game's result, or any player's name."""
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
    """Read a night, and again if it changed between queries, since a seat could name nobody."""
    while True:
        state = Snapshot(night)
        _ = state.attendees, state.rows, state.tables, state.stage
        latest = find_night(night.league, night.pk)
        if latest.version == night.version:
            return state
        night = latest


def progress_of(seated: SeatedRound) -> list[int]:
    """Return the versions of a round's games, for the ETag of an answer that shows them."""
    return [table.row.game.version for table in seated.tables if table.row]


def polled(
    request: HttpRequest, night: Night, answer: Callable[[], HttpResponseBase], *more: object
) -> HttpResponseBase:
    """Answer 304 unless the night or `more` has changed. Clocks are set by `Server-Time`."""
    etag = f'"{_digest(stamp_of(night), get_language(), more)}"'
    seen = parse_etags(request.META.get("HTTP_IF_NONE_MATCH", ""))
    response = HttpResponseNotModified() if {etag, f"W/{etag}"} & set(seen) else answer()
    response["ETag"] = etag
    response["Server-Time"] = f"{time.time():.3f}"
    return response


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]
