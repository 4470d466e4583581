"""Copies every row from PostgreSQL to an SQLite file, and back.

pg_dump may be missing or older than the server, and only PostgreSQL can open what it writes.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connection, connections, transaction
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import AutoField, BinaryField, Model
from django.db.utils import ConnectionHandler

ROWS_A_BATCH = 200
SNAPSHOT, FILE = "snapshot", "file"


def dump(file: Path) -> None:
    """Fill a new SQLite file with the database as it is at one moment."""
    with _snapshot() as source, _sqlite(file) as target:
        registry = _models_as_migrated(source)
        with target.schema_editor() as editor:
            for model in registry.get_models():
                editor.create_model(model)
        MigrationRecorder(target).ensure_schema()
        models = registry.get_models(include_auto_created=True)
        with transaction.atomic(FILE), target.cursor() as cursor:
            _copy_rows(MigrationRecorder.Migration, SNAPSHOT, FILE)
            for model in models:
                _copy_rows(model, SNAPSHOT, FILE)
            for model in filter(_is_numbered, models):
                table = model._meta.db_table
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [table])
                cursor.execute(
                    "INSERT INTO sqlite_sequence VALUES (%s, %s)", [table, _last_id(source, model)]
                )


def load(file: Path) -> None:
    """Replace every row with the file's, in one transaction. Both must be fully migrated."""
    models = apps.get_models(include_auto_created=True)
    tables = [model._meta.db_table for model in models]
    with _sqlite(file) as source, transaction.atomic(), connection.cursor() as cursor:
        connection.ops.execute_sql_flush(
            connection.ops.sql_flush(no_style(), tables, reset_sequences=True)
        )
        for model in _models_as_migrated(source).get_models(include_auto_created=True):
            _copy_rows(model, FILE, DEFAULT_DB_ALIAS)
        # The highest id in use won't do: a deleted row's id may live on in a key or a link.
        with source.cursor() as read:
            last_ids = dict(read.execute("SELECT name, seq FROM sqlite_sequence").fetchall())
        for model in filter(_is_numbered, models):
            if last := last_ids.get(model._meta.db_table):
                cursor.execute(
                    "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                    [model._meta.db_table, model._meta.pk.column, last],
                )
        cursor.execute("ANALYZE")  # Or the first queries are planned for empty tables.


def size() -> int:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_database_size(current_database())")
        return int(cursor.fetchone()[0])


def _models_as_migrated(database: BaseDatabaseWrapper) -> Apps:
    """The models of a database's own version, since a backup may come just before an upgrade."""
    loader = MigrationLoader(database)
    applied = [each for each in loader.applied_migrations if each[0] in loader.migrated_apps]
    if not applied:
        raise DatabaseError("it has no tables")
    if any(each not in loader.disk_migrations for each in applied):
        raise DatabaseError("a later version wrote it")
    return loader.project_state([each for each in applied if each in loader.graph.nodes]).apps


def _copy_rows(model: type[Model], source: str, target: str) -> None:
    has_files = any(isinstance(field, BinaryField) for field in model._meta.fields)
    count = 1 if has_files else ROWS_A_BATCH
    for field in model._meta.fields:
        if getattr(field, "auto_now", False) or getattr(field, "auto_now_add", False):
            field.auto_now = field.auto_now_add = False  # type: ignore[attr-defined]
    rows = model._default_manager.using(source).order_by("pk").iterator(chunk_size=count)
    while batch := list(islice(rows, count)):
        model._default_manager.using(target).bulk_create(batch)


def _is_numbered(model: type[Model]) -> bool:
    return isinstance(model._meta.pk, AutoField)


def _last_id(database: BaseDatabaseWrapper, model: type[Model]) -> int:
    with database.cursor() as cursor:
        cursor.execute(
            "SELECT last_value FROM pg_sequences "
            "WHERE format('%%I.%%I', schemaname, sequencename) = pg_get_serial_sequence(%s, %s)",
            [model._meta.db_table, model._meta.pk.column],
        )
        return cursor.fetchone()[0] or 0


@contextmanager
def _snapshot() -> Iterator[BaseDatabaseWrapper]:
    with (
        _connected(SNAPSHOT, dict(connection.settings_dict)) as database,
        transaction.atomic(SNAPSHOT),
    ):
        with database.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
            cursor.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
        yield database


@contextmanager
def _sqlite(file: Path) -> Iterator[BaseDatabaseWrapper]:
    with _connected(FILE, {"ENGINE": "django.db.backends.sqlite3", "NAME": file}) as database:
        yield database


@contextmanager
def _connected(alias: str, options: dict[str, Any]) -> Iterator[BaseDatabaseWrapper]:
    """Give this thread another database to name in `using`."""
    connections[alias] = database = ConnectionHandler({DEFAULT_DB_ALIAS: {}, alias: options})[alias]
    try:
        yield database
    finally:
        database.close()
        del connections[alias]
