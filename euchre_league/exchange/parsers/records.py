"""The rows below a header, read by role."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from euchre_league.exchange.parsers import (
    cells,
    date_parts,
    dates,
    side_by_side,
    sides,
    titles,
    vocabulary,
)
from euchre_league.exchange.parsers.layout import Layout
from euchre_league.exchange.parsers.results import UNTITLED, Grid, ParseResult, Place, Row, Title
from euchre_league.exchange.parsers.roles import PEOPLE
from scoring.hands import Points
from scoring.phrases import gettext_noop

_SUMS = re.compile(r"(\w+ ){0,2}((sub)?totals?|totaux|sum|somme|averages?|avg|moyenne|count)\b")


@dataclass(slots=True)
class Record:
    """One game's part of a row. `record["caller"]` is the cell of that role, or is empty."""

    place: Place
    texts: Sequence[str]
    places: side_by_side.Places
    layout: Layout
    side_labels: Sequence[frozenset[str]]
    title: Title = UNTITLED
    when: str = ""  # the row's own date, or one from a row above

    def __getitem__(self, role: str) -> str:
        indexes = self.places.get(role)
        return self.texts[indexes[0]] if indexes and indexes[0] < len(self.texts) else ""

    def has(self, role: str) -> bool:
        return role in self.places

    def headed(self, role: str, meaning: str) -> bool:
        """Whether the heading of the role's first column has a word that means this."""
        indexes = self.places.get(role)
        return bool(indexes and meaning in vocabulary.parse(self.layout.headings[indexes[0]]).has)

    def by_side(self, line: Points) -> Points:
        """Scores such as "10-7" by side. They follow their heading, or else the teams' columns."""
        if (order := self.named_order()) and len(order) == len(line):
            return tuple(line[order.index(side)] for side in range(len(line)))
        turned = self.has("team2") and self.places["team2"] < self.places.get("team1", [])
        return line[::-1] if turned and len(line) == 2 else line

    def named_order(self) -> list[int]:
        """The sides in the order of a heading such as "Score (Them-Us)", if it names them."""
        heading = self.layout.headings[self.places["scores"][0]] if self.has("scores") else ""
        return _sides_named(heading, tuple(self.side_labels))

    def each(self, role: str) -> list[str]:
        texts, width = self.texts, len(self.texts)
        return [texts[i] if i < width else "" for i in self.places.get(role, ())]

    def filled(self, role: str) -> list[str]:
        texts, width = self.texts, len(self.texts)
        return [texts[i] for i in self.places.get(role, ()) if i < width and texts[i]]

    def date_cells(self) -> tuple[str, str, str]:
        return self["year"], self["month"], self["day"] or self["date"]

    def labels(self) -> tuple[str, ...]:
        """The round, the table and the game's number. A week and a round make one label."""
        rounds = " ".join(map(cells.label, self.filled("round")))
        return rounds, cells.label(self["table"]), cells.label(self["game"])

    def slot(self) -> tuple[str, ...]:
        """When and where the game was played, as far as the sheet says."""
        return (dates.day_part(self.when) or self.title.key, *self.labels())


@cells.cached
def _sides_named(heading: str, labels: tuple[frozenset[str], ...]) -> list[int]:
    for joint in (r"[-–—:]| (?:vs?\.?|to|then) ", "[/,]"):
        parts = map(vocabulary.parse, re.split(joint, re.sub(r"[()\[\]]", " ", heading)))
        named = [side for part in parts if (side := sides.side_of(part, labels)) is not None]
        if sorted(named) == list(range(len(labels))):
            return named
    return []


@dataclass
class _Table:
    """The columns of one of a row's games, and what the rows above have said of its date."""

    places: side_by_side.Places
    own: list[int]
    span: slice
    title: Title
    calendar: date_parts.Calendar
    above: str = ""


def records(grid: Grid, layout: Layout, reading: ParseResult) -> Iterator[Record]:
    """Each row that says something, with its date. Titles, totals and repeated headers are not."""
    places, labels = layout.places(), layout.side_labels()
    people = [index for role in PEOPLE for index in places.get(role, ())]
    top, body = grid.rows[: layout.first], grid.rows[layout.first :]
    headers = {row.cells for row in top[-2:] if cells.filled(row.cells) > 2}
    over = top[: -1 if any(layout.headings) else None]
    tables = [
        _Table(columns, own, span, titles.opening(grid, over, span), date_parts.Calendar())
        for columns, own, span in side_by_side.games_in(places)
    ]
    in_parts = bool({"date", "day"} & set(places) and {"year", "month"} & set(places))
    has_games = False
    for row in body:
        texts = row.cells
        record = Record(Place(grid.name, row.number), texts, places, layout, labels)
        if in_parts and _is_only_a_date(record):
            for table in tables:
                table.above = table.calendar.date_of(record.date_cells())
            continue
        if _is_title(record, len(tables)):
            for table in tables:
                title = titles.following(table.title, grid.name, row, table.span, has_games)
                table.title, table.above = title, table.above if title is table.title else ""
            has_games &= tables[0].title.key != titles.key(grid.name, row.number, tables[0].span)
            _report_lone_cell(record, people, reading)
            continue
        names = [texts[i] for i in people if i < len(texts) and texts[i]]
        if texts in headers or _is_total(row, names, body):
            continue
        has_games = True
        played = [t for t in tables if any(texts[i].strip("-–— ") for i in t.own if i < len(texts))]
        for table in played or tables[:1]:
            record = Record(record.place, texts, table.places, layout, labels, table.title)
            written = record.date_cells()
            own = table.calendar.date_of(written) if in_parts else written[-1]
            record.when = table.above = own or table.above
            yield record


def _is_only_a_date(record: Record) -> bool:
    """Whether a row only opens a month or a night."""
    written = record.date_cells()
    alone = sum(map(bool, record.texts)) == sum(map(bool, written))
    return alone and date_parts.are_parts(written)


def _is_title(record: Record, tables: int) -> bool:
    if not titles.is_title(record.texts, 3 * tables):
        return False
    if cells.filled(record.texts) > 1:
        return not dates.is_whole(record["date"])
    return not (record["caller"] or record["result"]) or bool(titles.named_in(record.texts[-1]))


def _report_lone_cell(record: Record, people: list[int], reading: ParseResult) -> None:
    text = record.texts[-1]
    seated = record.texts.index(text) in people[1:] or len(cells.team(text)) == 2
    if seated and not titles.named_in(titles.text_of(record.texts)):
        template = gettext_noop("This row has only “%(text)s”.")
        reading.report(record.place, "not_a_game", template, text=cells.brief(text))


def _is_total(row: Row, names: list[str], body: Sequence[Row]) -> bool:
    label = next((text for text in row.cells if text and cells.number(text) is None), "")
    last = len(row.cells) - 1
    if _SUMS.match(cells.words(label)):
        return all(cells.number(name) is not None or name == label for name in names)
    if label or row is not body[-1] or len(names) > 1:
        return False
    above = (cells.number(each.cells[last]) or 0 for each in body[:-1] if len(each.cells) > last)
    return len(body) > 1 and sum(above) == cells.number(row.cells[last])
