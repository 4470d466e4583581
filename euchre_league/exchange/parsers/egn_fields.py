"""Typed values from the JSON of Euchre Game Notation."""

from typing import Any, TypeVar

from euchre_league.exchange.parsers.results import RowError
from scoring.phrases import gettext_noop

T = TypeVar("T")
Object = dict[str, Any]


def get(holder: object, name: str, kind: type[T], default: T | None = None) -> T:
    value = holder.get(name) if isinstance(holder, dict) else None
    if type(value) is float and value.is_integer():
        value = int(value)
    value = default if value is None else value
    if not isinstance(value, kind) or (kind is int and isinstance(value, bool)):
        raise malformed(name)
    return value


def texts(values: object, name: str) -> list[str]:
    if not isinstance(values, list) or not all(isinstance(each, str) for each in values):
        raise malformed(name)
    return values


def malformed(name: str) -> RowError:
    return RowError("bad_egn", gettext_noop("“%(name)s” is missing or malformed."), name=name)
