"""The sheet by week as a table, and the size at which it fits one printed page."""

from collections import defaultdict
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from euchre_league.base.dates import date_format
from euchre_league.base.tables import Column, Table
from euchre_league.standings import labels
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.selectors.weeks import WeekNote, WeekRow, WeekSheet, week_sheet
from euchre_league.standings.tables import marks

# What Letter and A4 have in common inside the margins, in points, less the room for the heading.
UPRIGHT, SIDEWAYS = (525, 665), (720, 470)
# weeks.css has a class for each.
PRINT_SIZES = range(4, 17)
NOTE_COLUMNS = 3


class PrintFit(NamedTuple):
    size: int  # of the letters, in points
    sideways: bool


def weeks_page_table(view: InView, sheet: WeekSheet) -> Table[WeekRow]:
    links, language = marks.Links(view), get_language()

    def name(row: WeekRow) -> str:
        return format_html("{} {}", marks.place(row.rank), links.marked(row.player))

    def night(at: int) -> Column[WeekRow]:
        def cell(row: WeekRow) -> str:
            card = row.cards[at]
            noted = bool(card and (card.stand_in or card.adjustment))
            return _cell(row.by_night[at], at in row.dropped, noted, language)

        day = sheet.nights[at].day
        head = format_html(
            '<a href="{}" title="{}">{} <br>{}</a>',
            reverse("events:results", args=[view.league.slug, sheet.nights[at].id]),
            *(date_format(day), day.day, date_format(day, "M")),
        )
        label = date_format(day, "MONTH_DAY_FORMAT")
        return Column(str(at), label, lambda row: row.by_night[at], cell, "num day", head=head)

    total = labels.METRICS[sheet.metric]
    columns = [
        Column("name", _("Player"), lambda row: row.player.name, name, "name"),
        *map(night, range(len(sheet.nights))),
        Column("total", total, lambda r: r.total, lambda r: marks.points(r.total), "num total"),
    ]
    return Table(_("By week"), columns, sheet.rows, ["total"], lambda r: r.player.pk, css="weeks")


def weeks_table(view: InView) -> Table[WeekRow]:
    """The sheet for a spreadsheet, which says in words what a page strikes through or stars."""
    sheet = week_sheet(view)
    days = [night.day.isoformat() for night in sheet.nights]
    notes: dict[int, list[str]] = defaultdict(list)
    for note in sheet.notes:
        notes[note.player.pk].append(f"{days[note.column]}: {describe_note(note)}")

    def night(at: int) -> Column[WeekRow]:
        return Column(str(at), days[at], lambda row: row.by_night[at])

    columns: list[Column[WeekRow]] = [
        Column("rank", _("Rank"), lambda row: row.rank),
        Column("name", _("Player"), lambda row: row.player.name),
        *map(night, range(len(days))),
        Column("total", labels.METRICS[sheet.metric], lambda row: row.total),
        Column("dropped", _("Dropped"), lambda row: ", ".join(days[at] for at in row.dropped)),
        Column("notes", _("Notes"), lambda row: "; ".join(notes[row.player.pk])),
    ]
    return Table(_("By week"), columns, sheet.rows)


def describe_note(note: WeekNote) -> str:
    """A note in words, such as "Carol (for Marg), −2 (late)"."""
    text = marks.played_by(note.player, note.stand_in)
    if note.adjustment:
        text += f", {'+' * (note.adjustment > 0)}{marks.points(note.adjustment)}"
        text += f" ({note.reason})" if note.reason else ""
    return text


def print_fit(sheet: WeekSheet) -> PrintFit:
    """The largest letters with which the sheet fits one page, and which way up that page is."""
    columns = zip(*([*row.by_night, row.total] for row in sheet.rows), strict=True)
    digits = [max(len(marks.points(each)) for each in set(column)) for column in columns]
    name = max((len(row.player.name) + 9 * row.player.guest for row in sheet.rows), default=0)
    # In ems, as weeks.css draws them.
    width = 6 + 0.62 * name + sum(max(0.6 * count + 0.9, 2.5) for count in digits)
    notes = sum(ceil((len(describe_note(note)) + 12) / 30) for note in sheet.notes)
    height = 1.4 * len(sheet.rows) + 1.2 * ceil(notes / NOTE_COLUMNS) + 12
    upright, sideways = (min(wide / width, high / height) for wide, high in (UPRIGHT, SIDEWAYS))
    size = min(max(int(max(upright, sideways)), PRINT_SIZES[0]), PRINT_SIZES[-1])
    return PrintFit(size, int(upright) < size <= sideways)


@lru_cache(maxsize=4096)
def _cell(points: float | None, dropped: bool, noted: bool, language: str | None) -> SafeString:
    if points is None:
        return SafeString()
    text = format_html("{}", marks.points(points))
    if dropped:
        hidden = '<s>{}</s><span class="visually-hidden"> ({})</span>'
        text = format_html(hidden, text, _("dropped"))
    return format_html('{}<b class="noted">*</b>', text) if noted else text
