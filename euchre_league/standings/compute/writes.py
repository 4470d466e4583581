"""Writes that are worked out with no lock held, and then made in one short transaction."""

from collections.abc import Callable, Sequence
from typing import Any

from django.db import connection, transaction
from django.db.models import QuerySet
from django.utils import timezone

from euchre_league.standings.models import Page, Progress


class OvertakenError(Exception):
    """Another worker wrote first, and carries on with the league."""


class Writes:
    def __init__(self) -> None:
        self._queued: list[Callable[[], object]] = []

    def later(self, write: Callable[[], object]) -> None:
        self._queued.append(write)

    def delete(self, rows: QuerySet[Any]) -> None:
        self.later(rows.delete)

    def insert(self, model: type[Page], columns: Sequence[str], rows: Sequence[Any]) -> None:
        """`bulk_create` would prepare every value with the lock held, at ten times the cost."""
        table, *names = map(connection.ops.quote_name, (model._meta.db_table, *columns))
        into = f"{table} ({', '.join(names)})"

        def copy() -> None:
            types = {each.attname: each.db_type(connection) for each in model._meta.concrete_fields}
            with (
                connection.cursor() as cursor,
                connection.wrap_database_errors,
                cursor.copy(f"COPY {into} FROM STDIN (FORMAT BINARY)") as stream,
            ):
                stream.set_types([str(types[name]).partition("(")[0] for name in columns])
                for row in rows:
                    stream.write_row(row)

        def insert() -> None:
            marks = ", ".join(["%s"] * len(names))
            with connection.cursor() as cursor:
                cursor.executemany(f"INSERT INTO {into} VALUES ({marks})", rows)

        if rows:
            self.later(copy if connection.vendor == "postgresql" else insert)

    def commit(self, progress: Progress, **changes: object) -> None:
        """All or nothing, and only if nobody has written since `progress` was read."""
        changes |= {"turn": progress.turn + 1, "stepped_at": timezone.now()}
        with transaction.atomic():
            if not Progress.objects.filter(pk=progress.pk, turn=progress.turn).update(**changes):
                raise OvertakenError
            for write in self._queued:
                write()
        self._queued.clear()
        for name, value in changes.items():
            setattr(progress, name, value)
