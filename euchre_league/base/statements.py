"""Plain SQL, for the few statements that run on every hand and every poll.

The ORM takes longer to build such a statement than the database takes to run it. Columns and
their conversions still come from the models. Everything else should use the ORM.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.backends.utils import CursorWrapper
from django.db.models import Field, Model
from django.db.models.base import ModelState

M = TypeVar("M", bound=Model)
Converter = tuple[int, Callable[..., Any], Any]


def select(model: type[M], rest: str, params: Sequence[Any]) -> list[M]:
    """`rest` follows "SELECT the model's columns FROM its table"."""
    return [row[0] for row in select_joined((model,), rest, params)]


def select_joined(
    models: tuple[type[Model], ...], rest: str, params: Sequence[Any]
) -> list[list[Any]]:
    """Each row as an instance of each model, or None where an outer join found nothing."""
    connection = connections[DEFAULT_DB_ALIAS]
    head, converters = _reader(models)
    with _cursor() as cursor:
        cursor.execute(f"{head} {rest}", params)
        found = cursor.fetchall()
    packed = connection.vendor == "sqlite"
    rows = [json.loads(row[0]) if packed else list(row) for row in found]
    for row in rows:
        for column, convert, expression in converters:
            row[column] = convert(row[column], expression, connection)
    return [_instances(models, row) for row in rows]


class Statement(NamedTuple):
    sql: str
    params: list[Any]

    def run(self) -> bool:
        """Whether it wrote any row."""
        with _cursor() as cursor:
            cursor.execute(self.sql, self.params)
            return bool(cursor.rowcount)


def inserting(instance: Model) -> Statement:
    """The instance is not given its new id."""
    fields = [field for field in _fields(type(instance)) if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {instance._meta.db_table} ({columns}) SELECT {marks}"
    return Statement(sql, _values(instance, fields))


def updating(instance: Model, names: Iterable[str], where: str, params: Sequence[Any]) -> Statement:
    """Writes these attributes to the rows that match."""
    names = set(names)
    fields = [field for field in _fields(type(instance)) if field.attname in names]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f"UPDATE {instance._meta.db_table} SET {columns} WHERE {where}"
    return Statement(sql, [*_values(instance, fields), *params])


def both_or_neither(update: Statement, insert: Statement) -> bool:
    """Insert only if the update finds its one row."""
    connection = connections[DEFAULT_DB_ALIAS]
    if connection.vendor == "postgresql" and not connection.in_atomic_block:
        # One trip to the server, not four. Inside a transaction, a failure needs the savepoint.
        sql = f"WITH found AS ({update.sql} RETURNING 1) {insert.sql} FROM found"
        return Statement(sql, update.params + insert.params).run()
    with transaction.atomic():
        return update.run() and insert.run()


def copied(instance: M) -> M:
    """What `copy.copy` gives, without its way through pickling."""
    new, state = instance.__new__(type(instance)), ModelState()
    vars(state).update(vars(instance._state), fields_cache={**instance._state.fields_cache})
    vars(new).update(vars(instance), _state=state)
    return new


def _cursor() -> CursorWrapper:
    """Django's own would have PostgreSQL plan each statement anew, which is most of its work."""
    connection = connections[DEFAULT_DB_ALIAS]
    wrapper = connection.cursor()
    if connection.vendor == "postgresql":
        wrapper.cursor = connection.Database.Cursor(connection.connection)  # type: ignore[attr-defined]
    return wrapper


def _values(instance: Model, fields: Sequence["Field[Any, Any]"]) -> list[Any]:
    connection = connections[DEFAULT_DB_ALIAS]
    return [each.get_db_prep_save(getattr(instance, each.attname), connection) for each in fields]


def _instances(models: tuple[type[Model], ...], row: list[Any]) -> list[Any]:
    instances = []
    for model in models:
        count = len(_fields(model))
        values, row = row[:count], row[count:]
        instances.append(_instance(model, values) if values.count(None) < count else None)
    return instances


def _instance(model: type[Model], values: list[Any]) -> Model:
    """As unpickling makes one. `from_db` sends two signals, and sets each field by itself."""
    instance, state = model.__new__(model), ModelState()
    state.adding, state.db = False, DEFAULT_DB_ALIAS
    names = [field.attname for field in _fields(model)]
    vars(instance).update(zip(names, values, strict=True), _state=state)
    return instance


@cache
def _fields(model: type[Model]) -> Sequence["Field[Any, Any]"]:
    return model._meta.concrete_fields


@cache
def _reader(models: tuple[type[Model], ...]) -> tuple[str, list[Converter]]:
    connection = connections[DEFAULT_DB_ALIAS]
    columns: list[Any] = [field.cached_col for model in models for field in _fields(model)]
    names = ", ".join(f'{column.alias}."{column.target.column}"' for column in columns)
    if connection.vendor == "sqlite":
        # Its driver gives the interpreter up at each column, and a busy server then changes thread.
        names = f"json_array({names})"
    converters = [
        (index, convert, column)
        for index, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]
    return f"SELECT {names} FROM {models[0]._meta.db_table}", converters
