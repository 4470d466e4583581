"""Deletes replaced snapshots, a few rows at a time, so that no other write waits long."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from euchre_league.standings.models import (
    CountedGame,
    CountedNight,
    PeriodTotal,
    RatingHistory,
    Snapshot,
)

# A replaced snapshot stays this long, for those who were in the middle of reading it.
GRACE = timedelta(seconds=60)
ROWS_A_BATCH = 500


def clear_some() -> bool:
    """Delete part of a replaced snapshot. False if there is none, or another worker has it."""
    snapshot = Snapshot.objects.filter(replaced_at__lt=timezone.now() - GRACE).only("id").first()
    if snapshot is None:
        return False
    # Unless told to follow an index, PostgreSQL looks among every other snapshot's rows.
    tables: list[QuerySet[Any]] = [
        CountedGame.objects.order_by("game"),
        CountedNight.objects.order_by("night"),
        PeriodTotal.objects.order_by("kind", "first", "last", "variant", "player"),
        RatingHistory.objects.order_by("variant", "player", "block"),
    ]
    for table in tables:
        rows = table.filter(snapshot=snapshot)
        with transaction.atomic():
            # Two workers that waited for each other's rows could deadlock.
            free = rows.select_for_update(skip_locked=True).values_list("pk", flat=True)
            if table.filter(pk__in=list(free[:ROWS_A_BATCH])).delete()[0]:
                return True
        if rows.values("pk").first():
            return False
    snapshot.delete()
    return True
