"""Dates and ranges of dates in the reader's language. Django's own French lacks "1er"."""

import re
from datetime import date

from django.utils import dateformat, formats
from django.utils.translation import get_language, pgettext

# The day of the month in a format, unless it is escaped or part of a date in figures.
_DAY = re.compile(r"(?<![\\/.-])j(?![/.-])")


def date_format(day: date, format: str | None = None) -> str:
    """A day or a moment, in a named format such as "MONTH_DAY_FORMAT" or one such as "l j F"."""
    pattern = str(formats.get_format(format or "DATE_FORMAT"))
    if day.day == 1 and (get_language() or "").startswith("fr"):
        pattern = _DAY.sub(r"j\\e\\r", pattern)
    return dateformat.format(day, pattern)


def date_range(first: date | None, last: date | None) -> str:
    """The days from `first` to `last`, as "du 1er décembre 2025 au 28 février 2026".

    An end that is None is open. The words start in lower case, to fit inside a line.
    """
    days = {"first": first and date_format(first), "last": last and date_format(last)}
    if first and last:
        words = "%(first)s" if first == last else pgettext("dates", "%(first)s to %(last)s")
    elif first:
        words = pgettext("dates", "since %(first)s")
    else:
        words = pgettext("dates", "up to %(last)s") if last else ""
    return words % days
