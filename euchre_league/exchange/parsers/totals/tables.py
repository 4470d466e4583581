"""Finds a sheet's tables of totals: where each lies, and the title above it."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, zip_longest
from typing import NamedTuple

from euchre_league.exchange.parsers import cells, dates, titles
from euchre_league.exchange.parsers.layout import padded
from euchre_league.exchange.parsers.results import Grid, Row, Title
from euchre_league.exchange.parsers.totals.figures import figure
from euchre_league.exchange.parsers.totals.headings import (
    COUNT,
    DATE,
    FIGURES,
    LABEL,
    LONERS,
    NIGHT,
    NUMBERED,
    PLAYER,
    ROUND,
    TEAM,
    TOTAL,
    UNKNOWN,
    Meaning,
    meaning_of,
    under,
)

_MOST_TITLES = 10


class Table(NamedTuple):
    """A header and the rows below it, each as wide as the header."""

    sheet: str
    headings: Sequence[str]
    meanings: Sequence[Meaning]
    rows: Sequence[Row]
    title: Title
    span: slice = slice(None)

    def having(self, *roles: str) -> list[int]:
        return [index for index, each in enumerate(self.meanings) if each.role in roles]

    def samples(self) -> list[list[str]]:
        """Each column's first cells, from the rows that are not titles."""
        found = cells.columns([row.cells for row in self.rows if sum(map(bool, row.cells)) > 1])
        return found or [[] for _ in self.headings]


def tables_in(grid: Grid) -> Iterator[Table]:
    """A table starts at each header. Of two header rows running, the second is the header."""
    rows = _with_months(grid.rows)
    found = {at for at, row in enumerate(rows) if _is_header(row.cells)}
    headers = sorted(at for at in found if at + 1 not in found)
    starts = [_start(rows, at, before) for before, at in pairwise([-1, *headers])]
    for at, start, end in zip(headers, starts, [*starts[1:], len(rows)], strict=False):
        yield from _side_by_side(grid._replace(rows=rows[start:end]), at - start)


def plain_table(grid: Grid, first: int) -> Table:
    """The whole of a sheet, for when the organiser says what its columns are."""
    width = max(len(row.cells) for row in grid.rows)
    headings = padded(grid.rows[first - 1].cells if first else (), width)
    title = titles.opening(grid, grid.rows[: max(first - 1, 0)], slice(None))
    body = [Row(row.number, padded(row.cells, width)) for row in grid.rows[first:]]
    return Table(grid.name, headings, list(map(meaning_of, headings)), body, title)


def _with_months(rows: Sequence[Row]) -> list[Row]:
    """The rows, where a header of months above their days has become one row of dates."""
    joined = list(rows[:1])
    for above, row in pairwise(rows):
        if headings := _days_under_months(above.cells, row.cells):
            joined[-1] = Row(row.number, headings)
        else:
            joined.append(row)
    return joined


def _days_under_months(above: Sequence[str], below: Sequence[str]) -> list[str] | None:
    if not any(map(dates.month_called, above[1:])) or any(map(figure, above)):
        return None
    month, headings = "", []
    for upper, lower in zip_longest(above, below, fillvalue=""):
        month = upper if dates.month_called(upper) else "" if upper else month
        is_day = bool(month) and cells.number(lower) in range(1, 32)
        if lower and not is_day and meaning_of(lower).role in (UNKNOWN, NUMBERED):
            return None  # It is a player's row.
        headings.append(f"{cells.number(lower)} {month}" if is_day else lower or upper)
    return headings


def _is_header(texts: Sequence[str]) -> bool:
    numbers = [each for each in map(figure, texts) if each is not None]
    if cells.filled(texts) < 2 and (texts[0] or sum(map(bool, texts)) > 1):  # A title.
        return False
    if len(numbers) == 1 or any(b not in (1, a + 1) for a, b in pairwise([0, *numbers])):
        return False
    roles = [meaning_of(text).role for text in texts]
    figures = sum(role in FIGURES for role in roles)
    if PLAYER in roles or TEAM in roles:
        return figures > 0
    if numbers:
        return not texts[0] or TOTAL in roles
    return figures > 1 or TOTAL in roles[1:] or _has_players_across(texts)


def _has_players_across(texts: Sequence[str]) -> bool:
    first, *others = filter(None, texts)
    names = sum(meaning_of(text).role == UNKNOWN for text in others)
    return meaning_of(first).role in (DATE, LABEL) and names > 2


def _start(rows: Sequence[Row], header: int, before: int) -> int:
    """The index of the first title above a header."""
    if before < 0:
        return 0
    start = header
    while start > max(before + 2, header - _MOST_TITLES) and _is_heading(rows[start - 1].cells):
        start -= 1
    return start


def _is_heading(texts: Sequence[str]) -> bool:
    """Whether a row is a title, and not an absent player's."""
    if any(figure(text) is not None for text in texts):
        return False
    return sum(map(bool, map(cells.words, texts))) == sum(map(bool, texts))


def _side_by_side(grid: Grid, at: int) -> Iterator[Table]:
    width = max(len(row.cells) for row in grid.rows)
    whole = padded(grid.rows[at].cells, width)
    for span in _spans(whole):
        above = padded(grid.rows[at - 1].cells if at else (), width)[span]
        headings, over = whole[span], grid.rows[:at]
        meanings = list(map(meaning_of, headings))
        if upper := _upper_header(above, meanings):
            pairs = list(zip(upper, headings, strict=True))
            meanings, over = [under(*each) for each in pairs], over[:-1]
            headings = [titles.text_of(each) for each in pairs]
        if meanings and meanings[0].role == UNKNOWN and headings[0]:  # A title in the corner.
            over.insert(0, Row(0, headings[:1]))
        body = (
            Row(row.number, padded(row.cells[span], len(headings))) for row in grid.rows[at + 1 :]
        )
        rows = [row for row in body if any(row.cells)]
        title = titles.opening(grid, over, span)
        yield _turned(Table(grid.name, headings, meanings, rows, title, span))


def _spans(headings: Sequence[str]) -> list[slice]:
    """The columns of each table, where the heading of the names comes again."""
    named = [text for text in headings if meaning_of(text).role in (PLAYER, TEAM)]
    places = [index for index, text in enumerate(headings) if named and text == named[0]]
    if len(places) < 2 or places[1] == places[0] + 1:
        return [slice(None)]
    lead = sum(map(bool, headings[: places[0]]))
    starts = [index - lead for index in places]
    return [slice(start, end) for start, end in zip_longest(starts, starts[1:])]


def _upper_header(above: Sequence[str], below: Sequence[Meaning]) -> list[str] | None:
    """The row above a header, spread over its columns, if it is a part of the header."""
    said = [meaning_of(text) for text in above]
    over_figures = [
        upper
        for text, upper, lower in zip(above, said, below, strict=True)
        if text and lower.role in FIGURES and text != above[0]
    ]
    has_names = any(each.role in (PLAYER, TEAM) for each in said)
    nights = {each.night for each in over_figures} - {None}
    groups = any(each.role in (LABEL, COUNT, LONERS) for each in over_figures)
    numbered = any(each.role == NUMBERED for each in below)
    if not (has_names or len(nights) > 1 or (groups and (numbered or len(over_figures) > 1))):
        return None
    spread, over = [], ""
    for text, lower in zip(above, below, strict=True):
        has_own = lower.night is not None or lower.role in (PLAYER, TEAM)
        over = text or ("" if has_own or meaning_of(over).role in (PLAYER, TEAM) else over)
        spread.append(over)
    return _without_summary(spread, above, below)


def _without_summary(
    spread: list[str], above: Sequence[str], below: Sequence[Meaning]
) -> list[str]:
    """The last group is as wide as the one before it, so "Total" beyond it is the season's."""
    starts = [i for i, text in enumerate(above) if meaning_of(text).night is not None]
    starts = [i for i in starts if not i or above[i] != above[i - 1]]
    end = 2 * starts[-1] - starts[-2] if len(starts) > 1 else len(spread)
    for index, lower in enumerate(below):
        is_sum = not starts and lower.role not in (NUMBERED, ROUND)
        if index >= end or is_sum:
            spread[index] = above[index]
    return spread


def _turned(table: Table) -> Table:
    """A table with a row a night and a column a player becomes one with a row for each of both."""
    if table.having(PLAYER, TEAM, NIGHT) or not any(table.headings):
        return table
    if not _has_players_across(table.headings):
        return table
    labels = table.having(DATE, LABEL)
    players = [i for i in table.having(UNKNOWN) if table.headings[i]]
    samples = table.samples()
    players = [i for i in players if cells.content(samples[i]) != "name"]
    rows = [
        Row(row.number, [*(row.cells[i] for i in labels), table.headings[at], row.cells[at]])
        for row in table.rows
        if any(row.cells[i] for i in labels)
        for at in players
        if row.cells[at]
    ]
    headings = [*(table.headings[i] for i in labels), "", ""]
    meanings = [*(table.meanings[i] for i in labels), Meaning(PLAYER), Meaning(TOTAL)]
    return table._replace(headings=headings, meanings=meanings, rows=rows)
