"""A table of figures: its columns, its order, and its rows for a page or a spreadsheet."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, Generic, TypeVar

from django.utils.html import conditional_escape, escape
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django_stubs_ext import StrOrPromise

from euchre_league.base import figures
from euchre_league.base.text import alphabetical
from scoring.stats.stats import Rate

Row = TypeVar("Row")
Cell = str | int | float | None
# A phone shrinks large text for a name that has a word of so many letters, so as not to break it.
LONG_WORD, LONGER_WORD = 12, 19
# On a wide screen, a table of so many columns may be wider than the rest of its page.
MANY_COLUMNS = 15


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
    # The HTML of its heading on a page, where that is more than the label.
    head: str = ""
    # Its heading in a spreadsheet, where that is not the label: programs find columns by it.
    sheet_label: StrOrPromise = ""

    @property
    def heading(self) -> StrOrPromise:
        return self.head or self.label

    def draw(self, row: Row, language: str | None) -> str:
        if self.html:
            return conditional_escape(self.html(row))
        return _drawn(self.value(row), self.digits, self.sign, language)


@dataclass(frozen=True)
class Table(Generic[Row]):
    """A phone shows each row's rank, name and main figures, and opens the rest on a tap."""

    title: StrOrPromise
    columns: Sequence[Column[Row]]
    rows: Sequence[Row]
    # The keys of up to two main figures. None is the first figure.
    main: Sequence[str] | None = None
    # The id of the player whom a row is about, or those of a pair or a team.
    player: Callable[[Row], int | Sequence[int]] | None = None
    highlight: Callable[[Row], bool] | None = None
    css: str = ""

    def header(self) -> list[str]:
        """A spreadsheet's headings. A rate has three: its share, its count and its "out of"."""
        header = []
        for column in self.columns:
            label = str(column.sheet_label or column.label)
            header.append(label)
            if column.is_rate:
                named = {"rate": label}
                header += [_("%(rate)s: count") % named, _("%(rate)s: out of") % named]
        return header

    def cells(self) -> Iterator[list[Cell]]:
        """A spreadsheet's rows, as plain text and numbers. None is unknown."""
        for row in self.rows:
            yield [cell for column in self.columns for cell in _plain(column.value(row))]

    @property
    def shown(self) -> list[Column[Row]]:
        return [column for column in self.columns if column.on_page]

    @property
    def main_keys(self) -> Sequence[str]:
        return [each.key for each in self._figures[:1]] if self.main is None else self.main

    @property
    def folded(self) -> list[Column[Row]]:
        """The columns that a phone shows only on a tap."""
        main = self.main_keys
        return [each for each in self._figures if each.key not in main]

    @property
    def _figures(self) -> list[Column[Row]]:
        return [each for each in self.shown if each.css not in ("rank", "name")]

    @property
    def classes(self) -> str:
        applies = {
            self.css: self.css,
            "folds": self.folded,
            "two-main": len(self.main_keys) > 1,
            "many-columns": len(self.shown) >= MANY_COLUMNS,
        }
        return " ".join(name for name, wanted in applies.items() if wanted)

    @property
    def layout(self) -> list[tuple[Column[Row], str]]:
        """Each column of a page, with the classes of its cells."""
        folded, main = {each.key for each in self.folded}, self.main_keys
        last = [each.key for each in self.shown if each.key not in folded][-1]
        more = dict.fromkeys(folded, " extra") | dict.fromkeys(main, " main")
        more[last] = more.get(last, "") + " last-main"
        return [(each, each.css + more.get(each.key, "")) for each in self.shown]

    def sorted_by(self, sort: str) -> "Table[Row]":
        """The table sorted by a column's key, after "-" for descending. Unknown comes last.

        A figure that it is sorted by becomes its main one.
        """
        column = {each.key: each for each in self.columns}.get(sort.removeprefix("-"))
        if column is None:
            return self
        keyed = [(_sort_key(column.value(row)), row) for row in self.rows]
        known = [pair for pair in keyed if pair[0] is not None]
        known.sort(key=lambda pair: pair[0], reverse=sort.startswith("-"))
        unknown = [row for key, row in keyed if key is None]
        main = [column.key] if column in self.folded else self.main
        return replace(self, rows=[row for _key, row in known] + unknown, main=main)

    def body(self) -> SafeString:
        """The rows as HTML. A template would take ten times as long over 200 rows."""
        layout, language, more_about = self.layout, get_language(), _("More about %(name)s")
        labels = {each.key: escape(each.label) for each in self.folded}
        html = []
        for row in self.rows:
            name, rest = "", ""
            html.append(self._row_tag(row))
            for column, css in layout:
                inside = column.draw(row, language)
                if column.key in labels:
                    html.append(f'<td class="{css}">{inside}</td>')
                    rest += f"<dt>{labels[column.key]}</dt><dd>{inside}</dd>" if inside else ""
                elif column.css == "name":
                    name = str(column.value(row))
                    tag = f'<th scope="row" role="rowheader" class="{css}{_name_size(name)}">'
                    html.append(f"{tag}{inside}</th>")
                else:
                    html.append(f'<td role="cell" class="{css}">{inside}</td>')
            if labels:
                html.append(_rest_cell(more_about % {"name": name}, rest))
            html.append("</tr>")
        return SafeString("".join(html))

    def _row_tag(self, row: Row) -> str:
        who = self.player(row) if self.player else []
        ids = str(who) if isinstance(who, int) else " ".join(map(str, who))
        player = f' data-player="{ids}"' if ids else ""
        marked = ' class="highlight"' if self.highlight and self.highlight(row) else ""
        return f'<tr role="row"{player}{marked}>'


def _rest_cell(title: str, figures_html: str) -> str:
    summary = f'<summary><span class="visually-hidden">{escape(title)}</span></summary>'
    inside = f"<details>{summary}<dl>{figures_html}</dl></details>" if figures_html else ""
    return f'<td role="cell" class="rest">{inside}</td>'


def _name_size(name: str) -> str:
    longest = max(map(len, re.split(r"[\s–-]", name)))
    return " longer-word" if longest >= LONGER_WORD else " long-word" * (longest >= LONG_WORD)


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
