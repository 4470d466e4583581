"""A table's columns: what each holds, how it sorts and how it looks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Generic, TypeVar

from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from euchre_league.base import figures
from euchre_league.base.text import alphabetical
from scoring.stats.stats import Rate

Row = TypeVar("Row")
Cell = str | int | float | None


@dataclass(frozen=True)
class Column(Generic[Row]):
    key: str
    label: StrOrPromise
    value: Callable[[Row], Cell | Rate]
    html: Callable[[Row], str] | None = None
    css: str = "num"
    digits: int = 0
    sign: bool = False
    is_rate: bool = False
    # A column that a page folds into another is only in spreadsheets.
    on_page: bool = True
    sorts: bool = True
    # What a phone shows in place of the label.
    short: StrOrPromise = ""

    @property
    def heading(self) -> StrOrPromise:
        if not self.short:
            return self.label
        return format_html('<span data-short="{}"><span>{}</span></span>', self.short, self.label)

    def draw(self, row: Row, language: str | None) -> str:
        if self.html:
            inside: str = conditional_escape(self.html(row))
        else:
            inside = _drawn(self.value(row), self.digits, self.sign, language)
        if self.css == "name":
            return f'<th scope="row" class="name">{inside}</th>'
        return f'<td class="{self.css}">{inside}</td>'


@dataclass(frozen=True)
class Table(Generic[Row]):
    title: StrOrPromise
    columns: Sequence[Column[Row]]
    rows: Sequence[Row]

    def header(self) -> list[str]:
        """A spreadsheet's headings. A rate has three: its share, its count and its "out of"."""
        header = []
        for column in self.columns:
            header.append(str(column.label))
            if column.is_rate:
                named = {"rate": column.label}
                header += [_("%(rate)s: count") % named, _("%(rate)s: out of") % named]
        return header

    def cells(self) -> Iterator[list[Cell]]:
        """A spreadsheet's rows, as plain text and numbers. None is unknown."""
        for row in self.rows:
            yield [cell for column in self.columns for cell in _plain(column.value(row))]

    @property
    def shown(self) -> list[Column[Row]]:
        return [column for column in self.columns if column.on_page]

    def sorted_by(self, sort: str) -> "Table[Row]":
        """The table sorted by a column's key, after "-" for descending. Unknown comes last."""
        column = {each.key: each for each in self.columns}.get(sort.removeprefix("-"))
        if column is None:
            return self
        keyed = [(_sort_key(column.value(row)), row) for row in self.rows]
        known = [pair for pair in keyed if pair[0] is not None]
        known.sort(key=lambda pair: pair[0], reverse=sort.startswith("-"))
        unknown = [row for key, row in keyed if key is None]
        return replace(self, rows=[row for _key, row in known] + unknown)

    def body(self) -> SafeString:
        """The rows as HTML. A template would take ten times as long over 200 rows."""
        columns, language = self.shown, get_language()
        rows = ("".join(column.draw(row, language) for column in columns) for row in self.rows)
        return SafeString("".join(f"<tr>{row}</tr>" for row in rows))


def rate_html(rate: Rate) -> SafeString:
    """A rate as HTML. Its count may end in a half, as wins do after a tie."""
    if not rate.out_of or rate.times == int(rate.times):
        return figures.rate(*rate)
    count = f"{figures.number(int(rate.times)) if rate.times > 1 else ''}½"
    inside = f"({count}/{figures.number(rate.out_of)})"
    share = conditional_escape(figures.percent(rate.share))
    return SafeString(f'{share} <small class="muted">{inside}</small>')


@lru_cache(maxsize=16384)
def _drawn(value: Cell | Rate, digits: int, sign: bool, language: str | None) -> str:
    if isinstance(value, Rate):
        return rate_html(value)
    if isinstance(value, str):
        return conditional_escape(value)
    return figures.figure(value, digits, sign)


def _plain(value: Cell | Rate) -> tuple[Cell, ...]:
    if isinstance(value, Rate):
        return (round(value.times / value.out_of, 4), *value) if value.out_of else (None,) * 3
    return (round(value, 4) if isinstance(value, float) else value,)


def _sort_key(value: Cell | Rate) -> Any:
    if isinstance(value, Rate):
        return (value.share, value.out_of) if value.out_of else None
    return alphabetical(value) if isinstance(value, str) else value
