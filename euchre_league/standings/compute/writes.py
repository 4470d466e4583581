"""Writes that are worked out with no lock held, and then made in one short transaction."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from django.db import transaction
from django.db.models import Manager, Model, QuerySet
from django.utils import timezone

from euchre_league.standings.models import Progress

Row = TypeVar("Row", bound=Model)


class OvertakenError(Exception):
    """Another worker wrote first, and carries on with the league."""


class Writes:
    """A queue of writes, which `commit` makes in order."""

    def __init__(self) -> None:
        self._queued: list[Callable[[], object]] = []

    def later(self, write: Callable[[], object]) -> None:
        self._queued.append(write)

    def delete(self, rows: QuerySet[Any]) -> None:
        self.later(rows.delete)

    def insert(self, manager: Manager[Row], rows: Sequence[Row]) -> None:
        self.later(partial(manager.bulk_create, rows))

    def commit(self, progress: Progress, **changes: object) -> None:
        """Make all the writes, or none if another worker has written since `progress` was read."""
        changes |= {"turn": progress.turn + 1, "stepped_at": timezone.now()}
        with transaction.atomic():
            if not Progress.objects.filter(pk=progress.pk, turn=progress.turn).update(**changes):
                raise OvertakenError
            for write in self._queued:
                write()
        self._queued.clear()
        for name, value in changes.items():
            setattr(progress, name, value)
