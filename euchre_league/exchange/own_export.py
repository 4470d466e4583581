"""Where an import meets the loader of our own JSON export."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from euchre_league.leagues.models import League

_LOADER = "euchre_league.exchange.export.loading"


def survey(league: League, data: bytes) -> Any:
    return import_module(_LOADER).survey(league, data)


def load(league: League, data: bytes, position: int) -> Iterator[Any]:
    steps: Iterator[Any] = import_module(_LOADER).load(league, data, position)
    return steps
