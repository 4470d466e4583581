"""Fits a recap on one sheet of paper, in the largest type that holds it.

The browser can't be asked, so heights are estimated from the lengths of the texts. The sizes here
are those of noticeboard.css, in points.
"""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from euchre_league.recaps import text, words
from euchre_league.recaps.recap import Line, Mention, Recap, Section

# What both Letter and A4 leave inside their margins.
WIDTH, HEIGHT = 520, 700
QR_CODE, GAP = 110, 20
TYPE_SIZES = (22, 19, 16, 14)
LINE_HEIGHT = 1.25
# A list of names in a sentence is cut after about so many letters.
MOST_LETTERS = 150
MOST_MENTIONS = 4
LEAST_LINES = 5


class List(NamedTuple):
    section: Section
    lines: Sequence[Line]

    @property
    def more(self) -> str:
        left_out = len(self.section.lines) - len(self.lines)
        return text.and_more(left_out) if left_out else ""


class Sheet(NamedTuple):
    size: int
    winners: str
    lists: list[List]
    mentions: list[tuple[Mention, str]]


def sheet_of(recap: Recap) -> Sheet:
    """Everyone in the largest type that fits, or else as many as the smallest type holds."""
    sections = [*recap.results[:1], *recap.tables[:1]]
    winners = _some_names([line.name for line in recap.winners])
    mentions = [(each, _some_names(each.names)) for each in recap.mentions[:MOST_MENTIONS]]

    def sheet(size: int) -> Sheet:
        room = HEIGHT - _above_and_below(recap, winners, mentions, size)
        width = (WIDTH - GAP * (len(sections) - 1)) / len(sections)
        return Sheet(size, winners, [_cut(it, size, width, room) for it in sections], mentions)

    for size in TYPE_SIZES:
        if not any(each.more for each in sheet(size).lists):
            return sheet(size)
    smallest = TYPE_SIZES[-1]
    while mentions and any(it.more and len(it.lines) < LEAST_LINES for it in sheet(smallest).lists):
        mentions.pop()
    return sheet(smallest)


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
    head = _height(recap.league.name, 1.5 * size, beside) + _height(recap.title, size, beside)
    head = max(head + _height(recap.when, size, beside), QR_CODE + 30)
    won = _height(f"{recap.heading} · {recap.score}", size, WIDTH - GAP)
    won += _height(winners, 1.5 * size, WIDTH - GAP) + size
    said = (words.labelled(each.title, names, each.detail) for each, names in mentions)
    return head + won + sum(_height(each, 0.85 * size, WIDTH) for each in said) + 2 * size


def _cut(section: Section, size: int, width: float, room: float) -> List:
    """As much of a list as there is room for, ending between two places if it can."""
    room -= _height(section.title, size, width) + _height(section.about, 0.7 * size, width)
    # The widest figure sets the column's width.
    figures = max(_width(line.figure, 0.8 * size) for line in section.lines)
    for_names = width - min(figures, width / 2) - 2.4 * size
    heights = [
        max(_height(it.name, size, for_names), _height(it.figure, 0.8 * size, width / 2)) + 1
        for it in section.lines
    ]
    count = len(heights)
    if sum(heights) > room:
        while count > 1 and sum(heights[:count]) > room - size * LINE_HEIGHT:
            count -= 1
        rank = section.lines[min(count, len(heights) - 1)].rank
        above = sum(1 for line in section.lines if rank and line.rank and line.rank < rank)
        count = above if above >= LEAST_LINES else count
    return List(section, section.lines[:count])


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
