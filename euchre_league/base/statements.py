"""Plain SQL, for the few statements that run on every hand and every poll.

The ORM takes longer to build such a statement than the database takes to run it. Columns and
their conversions still come from the models. Everything else should use the ORM.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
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
    with connection.cursor() as cursor:
        cursor.execute(f"{head} {rest}", params)
        rows = [list(row) for row in cursor.fetchall()]
    for row in rows:
        for column, convert, expression in converters:
            row[column] = convert(row[column], expression, connection)
    return [_instances(models, row) for row in rows]


def insert(instance: Model) -> None:
    """The instance is not given its new id."""
    fields = [field for field in _fields(type(instance)) if not field.primary_key]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    marks = ", ".join(["%s"] * len(fields))
    sql = f"INSERT INTO {instance._meta.db_table} ({columns}) VALUES ({marks})"
    _write(sql, _values(instance, fields))


def update(instance: Model, names: Iterable[str], where: str, params: Sequence[Any]) -> int:
    """Write these attributes to the rows that match, and return how many there were."""
    names = set(names)
    fields = [field for field in _fields(type(instance)) if field.attname in names]
    columns = ", ".join(f'"{field.column}" = %s' for field in fields)
    sql = f"UPDATE {instance._meta.db_table} SET {columns} WHERE {where}"
    return _write(sql, [*_values(instance, fields), *params])


def _write(sql: str, params: Sequence[Any]) -> int:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(sql, params)
        return int(cursor.rowcount)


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
    converters = [
        (index, convert, column)
        for index, column in enumerate(columns)
        for convert in connection.ops.get_db_converters(column)
        + column.get_db_converters(connection)
    ]
    return f"SELECT {names} FROM {models[0]._meta.db_table}", converters
