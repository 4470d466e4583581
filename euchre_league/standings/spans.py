"""Stretches of days, and the stored totals that add up to any of them."""

from calendar import monthrange
from datetime import date
from typing import NamedTuple

from django.db.models import Q, QuerySet

from euchre_league.leagues.periods import FIRST_DAY, LAST_DAY
from euchre_league.standings import packing
from euchre_league.standings.models import Entry, Sum
from euchre_league.standings.summing import Players, Source, totals_of
from scoring.stats.totals import Total

DAYS, QUARTER, YEAR, WHOLE = KINDS = ("days", "qtr", "year", "whole")


class Span(NamedTuple):
    """Both days are included. A season is a `whole`, and so is all time."""

    kind: str
    first: int
    last: int


ALL_TIME = Span(WHOLE, FIRST_DAY.toordinal(), LAST_DAY.toordinal())


def quarter_of(day: int) -> Span:
    when = date.fromordinal(day)
    year, last = when.year, when.month + -when.month % 3
    end = date(year, last, monthrange(year, last)[1])
    return Span(QUARTER, date(year, last - 2, 1).toordinal(), end.toordinal())


def year_of(day: int) -> Span:
    year = date.fromordinal(day).year
    return Span(YEAR, date(year, 1, 1).toordinal(), date(year, 12, 31).toordinal())


def parts_of(span: Span) -> list[Span]:
    """In order, the runs of smaller spans that make it up."""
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


class Shelf(NamedTuple):
    """A book's entries and sums in one variant, for some players."""

    book: int
    variant: str
    players: Players = None

    def entries(self) -> QuerySet[Entry]:
        entries = Entry.objects.filter(book=self.book)
        if self.players is not None:
            seated = [(f"{seat}__in", self.players) for seat in packing.SEATS]
            entries = entries.filter(Q(*seated, _connector=Q.OR))
        return entries.filter(variant=self.variant) if self.variant else entries

    def sums(self, span: Span) -> QuerySet[Sum]:
        """Of the one whole, or of each quarter or year in the span."""
        sums = Sum.objects.filter(book=self.book, variant=self.variant, kind=span.kind)
        if self.players is not None:
            sums = sums.filter(player__in=self.players)
        if span.kind == WHOLE:
            return sums.filter(first=span.first, last=span.last)
        return sums.filter(first__range=(span.first, span.last))

    def add_up(self, parts: list[Span], company: bool = True) -> dict[int, Total]:
        return totals_of([self.source(part, company) for part in parts], self.players)

    def source(self, part: Span, company: bool = True) -> Source:
        if part.kind == DAYS:
            # By day first, so that the database takes the index of days.
            entries = self.entries().filter(day__range=(part.first, part.last))
            ordered = entries.order_by("day", "moment", "game")
            return Source(games=list(ordered.values_list(*packing.PLAYED_COLUMNS)))
        columns = packing.TOTAL_COLUMNS + (packing.COMPANY if company else ())
        rows = sorted(self.sums(part).values_list("first", "player", *columns))
        return Source(sums=[(row[1], row[2:]) for row in rows])
