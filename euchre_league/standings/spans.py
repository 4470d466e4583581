"""Stretches of days, and how any of them splits into years, quarters and odd days."""

from calendar import monthrange
from datetime import date
from typing import NamedTuple

from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY

DAYS, QUARTER, YEAR, WHOLE = KINDS = ("days", "quarter", "year", "whole")


class Span(NamedTuple):
    """A stretch of days, with both ends included. A season is a `whole`, and so is all time."""

    kind: str
    first: int
    last: int


ALL_TIME = Span(WHOLE, FIRST_DAY.toordinal(), LAST_DAY.toordinal())


def whole_of(first: int, last: int) -> Span:
    return Span(WHOLE, max(first, ALL_TIME.first), min(last, ALL_TIME.last))


def quarter_of(day: int) -> Span:
    when = date.fromordinal(day)
    year, last = when.year, when.month + -when.month % 3
    end = date(year, last, monthrange(year, last)[1])
    return Span(QUARTER, date(year, last - 2, 1).toordinal(), end.toordinal())


def year_of(day: int) -> Span:
    year = date.fromordinal(day).year
    return Span(YEAR, date(year, 1, 1).toordinal(), date(year, 12, 31).toordinal())


def parts_of(span: Span) -> list[Span]:
    """The runs of smaller spans that make up a span, in order."""
    return _cover(span.first, span.last, KINDS.index(span.kind) - 1)


def _cover(first: int, last: int, level: int) -> list[Span]:
    if first > last:
        return []
    if KINDS[level] == DAYS:
        return [Span(DAYS, first, last)]
    around = quarter_of if KINDS[level] == QUARTER else year_of
    start, end = around(first - 1).last + 1, around(last + 1).first - 1
    if start > end:
        return _cover(first, last, level - 1)
    before, after = _cover(first, start - 1, level - 1), _cover(end + 1, last, level - 1)
    return [*before, Span(KINDS[level], start, end), *after]
