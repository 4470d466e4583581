"""Fits a recap on one sheet of paper, in the largest type that holds it.

The browser can't be asked, so heights are estimated from the lengths of the texts. The sizes here
are those of noticeboard.css, in points.
"""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from euchre_league.recaps import text, words
from euchre_league.recaps.recap import Line, Mention, Recap, Section

# What both Letter and A4 leave inside their margins.
WIDTH, HEIGHT = 520, 710
QR_CODE, GAP = 100, 20
COLUMN = (WIDTH - GAP) / 2
TITLE_SIZE = 20
# A longer name of a club is set no larger than the title.
LONG_NAME = 40
TYPE_SIZES = (22, 19, 16, 14)
# Only where it saves a night's last places from being left out.
SMALLEST_SIZE = 12
LINE_HEIGHT = 1.25
# A list of names in a sentence is cut after about so many letters.
MOST_LETTERS = 150
MOST_MENTIONS = 4
LEAST_LINES = 5


class Column(NamedTuple):
    # None for the second column of a list that has both.
    section: Section | None
    lines: Sequence[Line]
    left_out: int = 0

    @property
    def more(self) -> str:
        return text.and_more(self.left_out) if self.left_out else ""


class Sheet(NamedTuple):
    size: int
    long_name: bool
    winners: str
    columns: list[Column]
    mentions: list[tuple[Mention, str]]


def sheet_of(recap: Recap) -> Sheet:
    """Everyone in the largest type that holds them, or else the first places in large type."""
    result, beside = recap.results[0], [*recap.tables, *recap.results[1:]]
    winners = _some_names([line.name for line in recap.winners])
    mentions = [(each, _some_names(each.names)) for each in recap.mentions[:MOST_MENTIONS]]

    def sheet(size: int) -> Sheet:
        room = HEIGHT - _above_and_below(recap, winners, mentions, size)
        if beside:
            columns = [_column(each, size, room) for each in (result, beside[0])]
        else:
            columns = _two_columns(result, size, room)
        return Sheet(size, _name_size(recap) == TITLE_SIZE, winners, columns, mentions)

    sheets = [sheet(size) for size in TYPE_SIZES]
    # Smaller type is better than a name that is split in the middle of a word.
    sheets = [each for each in sheets[:-2] if not _splits_a_name(each)] + sheets[-2:]
    whole = [each for each in sheets if not any(column.left_out for column in each.columns)]
    whole.sort(key=_splits_a_name)
    whole += [each for each in sheets[-2:] if beside and not each.columns[0].left_out]
    if whole:
        return whole[0]
    smallest = sheet(SMALLEST_SIZE)
    if not smallest.columns[0 if beside else -1].left_out:
        return smallest
    for size in TYPE_SIZES[-2:]:
        if _has_enough(sheet(size)):
            return sheet(size)
    while mentions and not _has_enough(sheet(size)):
        mentions.pop()
    return sheet(size)


def _has_enough(sheet: Sheet) -> bool:
    return not any(each.left_out and len(each.lines) < LEAST_LINES for each in sheet.columns)


def _splits_a_name(sheet: Sheet) -> bool:
    width = WIDTH if len(sheet.columns) == 1 else COLUMN
    for column in sheet.columns:
        room = _width_for_names(column.lines, sheet.size, width)
        parts = (part for line in column.lines for part in line.name.replace("-", "- ").split())
        if any(_width(part, sheet.size) > room for part in parts):
            return True
    return False


def _some_names(names: Sequence[str]) -> str:
    shown = list(names)
    while len(shown) > 1 and sum(map(len, shown)) > MOST_LETTERS:
        shown.pop()
    if more := len(names) - len(shown):
        return f"{', '.join(shown)} {text.and_more(more)}"
    return words.together(names)


def _above_and_below(
    recap: Recap, winners: str, mentions: list[tuple[Mention, str]], size: int
) -> float:
    """The height of all but the lists."""
    beside = WIDTH - QR_CODE - GAP
    head = _height(recap.league.name, _name_size(recap), beside)
    head += _height(recap.title, TITLE_SIZE, beside) + _height(recap.when, TITLE_SIZE, beside)
    won = _height(f"{recap.heading} · {recap.score}", size, WIDTH - GAP)
    won += _height(winners, 1.5 * size, WIDTH - GAP) + size
    said = (words.labelled(each.title, names, each.detail) for each, names in mentions)
    below = sum(_height(each, 0.9 * size, WIDTH) for each in said)
    return max(head, QR_CODE + 26) + won + below + 1.5 * size


def _name_size(recap: Recap) -> int:
    return TITLE_SIZE if len(recap.league.name) > LONG_NAME else 30


def _column(section: Section, size: int, room: float) -> Column:
    count = _lines_that_fit(section.lines, size, room - _heading(section, size))
    return Column(section, section.lines[:count], len(section.lines) - count)


def _two_columns(section: Section, size: int, room: float) -> list[Column]:
    """One list across the page. A short one stays in one column."""
    room, lines = room - _heading(section, size), section.lines
    if _lines_that_fit(lines, size, room, WIDTH) == len(lines):
        return [Column(section, lines)]
    first = min(_lines_that_fit(lines, size, room), ceil(len(lines) / 2))
    last = first + _lines_that_fit(lines[first:], size, room)
    return [Column(section, lines[:first]), Column(None, lines[first:last], len(lines) - last)]


def _heading(section: Section, size: int) -> float:
    return _height(section.title, size, COLUMN) + _height(section.about, 0.75 * size, COLUMN)


def _width_for_names(lines: Sequence[Line], size: int, width: float) -> float:
    """What a column has left beside its places and its widest figure."""
    figures = max((_width(line.figure, 0.85 * size) for line in lines), default=0)
    return width - min(figures, width / 2) - 2.2 * size


def _lines_that_fit(lines: Sequence[Line], size: int, room: float, width: float = COLUMN) -> int:
    """How many lines a column has room for, ending between two places if it can."""
    for_names = _width_for_names(lines, size, width)
    heights = (
        max(_height(it.name, size, for_names), _height(it.figure, 0.85 * size, width / 2)) + 1
        for it in lines
    )
    ends = list(accumulate(heights))
    if not ends or ends[-1] <= room:
        return len(lines)
    count = max(bisect(ends, room - size * LINE_HEIGHT), 1)
    rank = lines[min(count, len(lines) - 1)].rank
    above = sum(1 for line in lines if rank and line.rank and line.rank < rank)
    return above if above >= max(LEAST_LINES, count - LEAST_LINES) else count


def _height(said: str, size: float, width: float) -> float:
    """The height of a text that wraps between words."""
    lines, used = 1, 0.0
    for word in said.split():
        needs = _width(word, size)
        if used and used + needs > width:
            lines, used = lines + 1, 0
        lines += ceil(needs / width) - 1
        used += needs % width + size / 3
    return lines * size * LINE_HEIGHT


def _width(said: str, size: float) -> float:
    """A text's width, on the generous side."""
    return size * sum(map(_letter_width, said))


def _letter_width(letter: str) -> float:
    if letter in "MWmw@" or east_asian_width(letter) in "WF":
        return 1
    return 0.75 if letter.isupper() else 0.36 if letter in " fijlrt.,'" else 0.6
