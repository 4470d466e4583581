"""The date and time in a cell's text."""

import re
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from dateutil import parser

from euchre_league.exchange.parsers import cells

DAY_FIRST, MONTH_FIRST, YEAR_FIRST = ORDERS = ("day_first", "month_first", "year_first")
_WEEKDAY = re.compile(
    r"\b(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|lun(?:di)?|mardi|mer(?:credi)?|jeu(?:di)?|ven(?:dredi)?|sam(?:edi)?|dim(?:anche)?|le"
    r"|mar(?=\.? [0-9]+(?:er)? [^\W\d]{3}))\b\.?,?",
    re.I,
)
_NUMERIC = re.compile(
    r"([0-9]{1,2}) ?([-/. ]) ?([0-9]{1,2})(?: ?\2 ?([0-9]{4}|[0-9]{2}))?\b\.?(.*)"
)
_YEAR_LEADS = re.compile(r"[0-9]{4}([-/. ] ?[0-9]{1,2}[-/. ] ?[0-9]{1,2}|[0-9]{4}(?![0-9]))")
_SERIAL = re.compile(r"[2-6][0-9]{4}([.,][0-9]+)?")
_FRENCH_TIME = re.compile(r"\b([0-9]{1,2}) ?h ?([0-9]{2})?\b")
_TIME = re.compile(r"[T ]*[0-9]{1,2}:[0-9]{2}.*")
LEAP_YEAR = 2000  # Any day of a month is in it.
_FRENCH_MONTHS = (
    "janv janvier|févr fevr fév fev février fevrier|mars|avr avril|mai|juin|juil juill juillet|"
    "août aout|septembre|octobre|novembre|déc décembre decembre"
)


class _Vocabulary(parser.parserinfo):
    MONTHS = [
        (*english, *french.split())  # type: ignore[misc]
        for english, french in zip(parser.parserinfo.MONTHS, _FRENCH_MONTHS.split("|"), strict=True)
    ]
    JUMP = [*parser.parserinfo.JUMP, "er", "à"]


_VOCABULARY = _Vocabulary()
_PARSER = parser.parser(_VOCABULARY)
MONTH_NAMES = [names[-1] for names in parser.parserinfo.MONTHS]
MONTH_WORDS = [name for names in _Vocabulary.MONTHS for name in names]
_OFFSET = re.compile(r"\b(?:GMT|UTC) ?([-+])([0-9]{1,2}):?([0-9]{2})?\b(?: \(.*\))?", re.I)


def day_part(text: str) -> str:
    return _TIME.sub("", text)


def looks_like_date(text: str) -> bool:
    return not _SERIAL.fullmatch(text) and is_whole(text)


def is_whole(text: str) -> bool:
    return any(read(text, order) for order in ORDERS)


def lacks_year(text: str) -> bool:
    return not is_whole(text) and any(read(text, order, LEAP_YEAR) for order in ORDERS)


def with_year(text: str, year: int) -> str:
    """Completes "14 March" or "3/14", and leaves the order of day and month to be settled."""
    text = tidied(text)
    if numeric := _NUMERIC.fullmatch(text):
        return f"{numeric[1]}/{numeric[3]}/{year}{numeric[5]}"
    day = day_part(text)
    return f"{day} {year}{text.removeprefix(day)}"


def month_called(word: str) -> int | None:
    return _VOCABULARY.month(word)


@lru_cache(maxsize=16384)
def read(text: str, order: str, year: int | None = None) -> date | datetime | None:
    """The date in a cell, with its time if it has one. `year` completes a date that has none."""
    if len(text) > 80:
        return None
    try:
        moment = _moment(tidied(text), order, year)
    except (ValueError, ArithmeticError):
        return None
    if moment is None or not 1900 < moment.year < 3000:
        return None
    return moment if moment.tzinfo or moment.hour or moment.minute else moment.date()


def tidied(text: str) -> str:
    text = _WEEKDAY.sub(
        "", cells.name(text).lstrip("'").replace("–", "-").replace("−", "-")
    ).strip()
    # dateutil would take "GMT-4" for four hours ahead of UTC.
    text = _OFFSET.sub(lambda found: f"{found[1]}{found[2]:0>2}:{found[3] or '00'}", text)
    return _FRENCH_TIME.sub(lambda found: f"{found[1]}:{found[2] or '00'}", text)


def _moment(text: str, order: str, year: int | None) -> datetime | None:
    if _SERIAL.fullmatch(text):
        seconds = round(float(text.replace(",", ".")) * 86400)
        return datetime.fromisoformat("1899-12-30") + timedelta(seconds=seconds)
    if numeric := _NUMERIC.fullmatch(text):
        first, _, second, last, rest = numeric.groups()
        if order == YEAR_FIRST:
            first, second, last = (second, last, first) if len(last or "") == 2 else ("0",) * 3
        day, month = (first, second) if order == DAY_FIRST else (second, first)
        text = f"{full_year(last) if last else year or 0:04}-{month:0>2}-{day:0>2} {rest}".strip()
    elif not _YEAR_LEADS.match(text) and not re.search(r"[^\W\d]{3}", text):
        return None
    if _YEAR_LEADS.match(text):
        return _in_year_order(text)
    # What the text leaves out comes from the default, so two defaults show what it really says.
    one, other = (
        _PARSER.parse(text, datetime.fromisoformat(each), tzinfos=_zone, dayfirst=True)
        for each in (f"{year or 1904}-01-01", f"{year or 1908}-03-02")
    )
    return one if one == other else None


def _in_year_order(text: str) -> datetime | None:
    try:
        moment = datetime.fromisoformat(text)
    except ValueError:
        moment = _PARSER.parse(text, tzinfos=_zone, yearfirst=True)
        # Given a thirteenth month, the parser would swap it with the day.
        if int(re.findall("[0-9]{1,2}", text[4:])[0]) != moment.month:
            return None
    moment.utcoffset()  # Refuses an offset of a day or more.
    return moment


def _zone(name: str | None, offset: int | None) -> int | None:
    """A zone's name alone is ambiguous, so such a time is taken as the league's."""
    return offset if offset is None or abs(offset) < 86400 else None


def full_year(digits: str) -> int:
    if len(digits) == 4:
        return int(digits)
    year = 2000 + int(digits)
    return year if year <= datetime.now(UTC).year + 1 else year - 100


def is_numeric(text: str) -> bool:
    """Whether a date starts with numbers that could be a day or a month."""
    return bool(_NUMERIC.match(tidied(text)))
