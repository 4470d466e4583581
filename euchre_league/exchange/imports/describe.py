"""Sentences kept as JSON, and put into the reader's language when they are shown."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.utils.formats import date_format
from django.utils.translation import gettext

from euchre_league.base.exceptions import Problem
from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.findings import UnreadableError
from scoring.phrases import Phrase, Seat

Frozen = dict[str, Any]

_STATUSES = {"too_large": 413, "too_slow": 413, "rate_limited": 429}


def freeze(phrase: Phrase, names: Sequence[str] = ()) -> Frozen:
    def frozen(value: object) -> object:
        if isinstance(value, Phrase):
            return freeze(value, names)
        if isinstance(value, Seat):
            return names[value.number]
        if isinstance(value, date):
            return {"day": value.isoformat()[:10]}
        return value if isinstance(value, int) else cells.name(str(value)[:500])

    return {"says": phrase.template, "with": {k: frozen(v) for k, v in phrase.values.items()}}


def say(frozen: Frozen) -> str:
    return _thawed(frozen).say(gettext=gettext)


def _thawed(frozen: Frozen) -> Phrase:
    def thawed(value: object) -> object:
        if not isinstance(value, dict):
            return value
        return date_format(date.fromisoformat(value["day"])) if "day" in value else _thawed(value)

    return Phrase(frozen["says"], **{name: thawed(each) for name, each in frozen["with"].items()})


@contextmanager
def refusals_in_words() -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        status = _STATUSES.get(error.code, 400)
        wait = 10 if status == 429 else None
        detail = say(freeze(error.phrase))
        raise Problem(status, error.code, detail, field="file", retry_after=wait) from error
