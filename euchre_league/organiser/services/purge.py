"""Removes a deleted league for good, in short transactions so that no other league waits.

It follows the models' foreign keys, so a new table needs no line here. Rows go before those that
they point to, and the league last, so it can stop anywhere and start again.
"""

import time
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.db import models, transaction
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone

from euchre_league.leagues.models import DAYS_TO_RESTORE, Key, League
from euchre_league.leagues.revisions import lock_league

ROWS_A_BATCH = 200
# No index leads from a key to the history that names it, so each key costs a scan of that table.
KEYS_A_BATCH = 1
TURN_SECONDS = 0.5


def leagues_due() -> QuerySet[League]:
    """Return the leagues that can no longer be restored."""
    too_old = Q(deleted_at__lte=timezone.now() - timedelta(days=DAYS_TO_RESTORE))
    return League.objects.filter(too_old | Q(being_purged=True))


def purge_some(league_id: int) -> None:
    """Remove rows of a league for one short turn, unless it was restored meanwhile."""
    if leagues_due().filter(pk=league_id).update(being_purged=True):
        stop_at = time.monotonic() + TURN_SECONDS
        for _step in _steps(league_id):
            if time.monotonic() > stop_at:
                return


def purge_now(league: League) -> None:
    """Remove a league with no time to restore it. If this is cut off, the sweep finishes it."""
    deleted_at = Coalesce(F("deleted_at"), timezone.now())
    League.objects.filter(pk=league.pk).update(deleted_at=deleted_at, being_purged=True)
    for _step in _steps(league.pk):
        pass


def _steps(league_id: int) -> Iterator[None]:
    for batch in _batches(League.objects.filter(pk=league_id)):
        with transaction.atomic():
            try:
                lock_league(league_id)  # Two workers then take turns, and can't deadlock.
            except League.DoesNotExist:
                return
            batch.only("pk").delete()
        yield


def _batches(rows: QuerySet[Any]) -> Iterator[QuerySet[Any]]:
    """Yield the rows a few at a time, each batch after all that depends on it.

    The caller deletes a batch before it asks for the next.
    """
    size = KEYS_A_BATCH if rows.model is Key else ROWS_A_BATCH
    while ids := list(rows.order_by().values_list("pk", flat=True)[:size]):
        for relation in _dependants_of(rows.model):
            pointing = {f"{relation.field.name}__pk__in": ids}
            yield from _batches(models.QuerySet(relation.field.model).filter(**pointing))
        yield models.QuerySet(rows.model).filter(pk__in=ids)


def _dependants_of(model: type[models.Model]) -> list[models.ManyToOneRel]:
    """Return the foreign keys whose rows can't outlive this model's, higher apps first."""
    return [
        field
        for field in reversed(model._meta.get_fields(include_hidden=True))
        if isinstance(field, models.ManyToOneRel)
        and field.on_delete in (models.CASCADE, models.RESTRICT)
    ]
