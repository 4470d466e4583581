"""Rebuilding a league's standings in this process, and telling whether that changed them."""

import hashlib
import time
from contextlib import suppress

from django.db import transaction
from zstandard import ZstdError

from euchre_league.leagues.revisions import raise_revision
from euchre_league.standings import packing
from euchre_league.standings.compute import steps
from euchre_league.standings.compute.writes import OvertakenError
from euchre_league.standings.models import Entry, Lesson, Progress, Sum, Trail

PARTS = {"games": Entry, "totals": Sum, "ratings": Trail, "odds": Lesson}
# What the odds were last taught lags on purpose.
NOT_COMPARED = {"id", "book_id", "taught"}
SECONDS_TO_STAND_BACK = 1


class ChangedMeanwhileError(Exception):
    """The league changed between the two sets of figures, so they can't be compared."""


def finish(league_id: int) -> Progress:
    """Catch up, even with a league that rests after a failure. A worker may do some of it."""
    while progress := steps.progress_of(league_id):
        if progress.book and steps.is_fresh(progress, progress.league):
            return progress
        try:
            steps.step(progress, enough=lambda: False)
        except OvertakenError:
            time.sleep(SECONDS_TO_STAND_BACK)
    raise ChangedMeanwhileError


def rebuild(league_id: int) -> Progress:
    with transaction.atomic():
        raise_revision(league_id, rebuild=True)
    return finish(league_id)


def parts_that_a_rebuild_changes(league_id: int) -> list[str]:
    kept = finish(league_id)
    before = _digests(kept)
    rebuilt = rebuild(league_id)
    after = _digests(rebuilt)
    if finish(league_id).revision != kept.revision + 1:
        raise ChangedMeanwhileError
    return [name for name in PARTS if before[name] != after[name]]


def _digests(progress: Progress) -> dict[str, bytes]:
    digests = {}
    for name, model in PARTS.items():
        columns = sorted({field.attname for field in model._meta.concrete_fields} - NOT_COMPARED)
        rows = model._default_manager.filter(book=progress.book).order_by(*model.key())
        digest = hashlib.sha256()
        for row in rows.values_list(*columns).iterator(chunk_size=200):
            if {} in row:  # A lesson stays, empty, when its last game goes.
                continue
            digest.update(repr(list(map(_plain, columns, row))).encode())
        digests[name] = digest.digest()
    return digests


def _plain(column: str, value: object) -> object:
    """Two releases of zstd may squeeze the same figures into different bytes."""
    if isinstance(value, bytes) and column != "points":
        with suppress(ZstdError):  # Then it is damaged, and differs as it is.
            return packing.expanded(value)
    return sorted(value.items()) if isinstance(value, dict) else value
