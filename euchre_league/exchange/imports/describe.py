"""Stores phrases as JSON, and translates them when they are shown."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from typing import Any

from django.utils.translation import gettext

from euchre_league.base.dates import date_format
from euchre_league.base.exceptions import Problem
from euchre_league.exchange.parsers import cells
from euchre_league.exchange.parsers.results import UnreadableError
from scoring.phrases import Phrase, Seat

Json = dict[str, Any]

_STATUSES = {"too_large": 413, "too_slow": 413, "rate_limited": 429}


def phrase_to_json(phrase: Phrase, names: Sequence[str] = ()) -> Json:
    def frozen(value: object) -> object:
        if isinstance(value, Phrase):
            return phrase_to_json(value, names)
        if isinstance(value, Seat):
            return names[value.number]
        if isinstance(value, date):
            return {"day": value.isoformat()[:10]}
        return value if isinstance(value, int) else cells.name(str(value)[:500])

    return {"says": phrase.template, "with": {k: frozen(v) for k, v in phrase.values.items()}}


def say(frozen: Json) -> str:
    return _from_json(frozen).say(gettext=gettext)


def _from_json(frozen: Json) -> Phrase:
    def thawed(value: object) -> object:
        if not isinstance(value, dict):
            return value
        return (
            date_format(date.fromisoformat(value["day"])) if "day" in value else _from_json(value)
        )

    return Phrase(frozen["says"], **{name: thawed(each) for name, each in frozen["with"].items()})


@contextmanager
def refusals_in_words() -> Iterator[None]:
    try:
        yield
    except UnreadableError as error:
        status = _STATUSES.get(error.code, 400)
        wait = 10 if status == 429 else None
        detail = say(phrase_to_json(error.phrase))
        raise Problem(status, error.code, detail, field="file", retry_after=wait) from error
