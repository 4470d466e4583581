"""The rows below a header, read by role."""

import re
from collections.abc import Iterator, Sequence

from euchre_league.exchange.reading import abreast, cells, date_parts, dates, vocabulary
from euchre_league.exchange.reading.findings import Grid, Place, Reading, Row
from euchre_league.exchange.reading.layout import Layout
from euchre_league.exchange.reading.roles import PEOPLE
from scoring.hands import Points
from scoring.phrases import gettext_noop

_SUMS = re.compile(r"(\w+ ){0,2}((sub)?totals?|totaux|sum|somme|averages?|avg|moyenne|count)\b")


class Record:
    __slots__ = ("_cells", "_headings", "_places", "place", "titled", "when")

    def __init__(
        self, place: Place, texts: Sequence[str], places: abreast.Places, headings: Sequence[str]
    ) -> None:
        self.place = place
        self._cells = texts
        self._places = places
        self._headings = headings
        self.when = ""
        self.titled = False

    def __getitem__(self, role: str) -> str:
        indexes = self._places.get(role)
        return self._cells[indexes[0]] if indexes and indexes[0] < len(self._cells) else ""

    def has(self, role: str) -> bool:
        return role in self._places

    def headed(self, role: str, meaning: str) -> bool:
        """Whether the heading of the role's first column has a word that means this."""
        indexes = self._places.get(role)
        return bool(indexes and meaning in vocabulary.parse(self._headings[indexes[0]]).has)

    def by_side(self, line: Points) -> Points:
        """Scores such as "10-7" follow the teams' columns, and the second team's may come first."""
        turned = self.has("team2") and self._places["team2"] < self._places.get("team1", [])
        return line[::-1] if turned and len(line) == 2 else line

    def each(self, role: str) -> list[str]:
        texts, width = self._cells, len(self._cells)
        return [texts[i] if i < width else "" for i in self._places.get(role, ())]

    def filled(self, role: str) -> list[str]:
        texts, width = self._cells, len(self._cells)
        return [texts[i] for i in self._places.get(role, ()) if i < width and texts[i]]

    @property
    def day(self) -> str:
        """The cell that says which day it was, with or without its month and year."""
        return self["day"] or self["date"]

    def date_cells(self) -> tuple[str, str, str]:
        return self["year"], self["month"], self.day

    def slot(self) -> tuple[str, ...]:
        """When and where the game was played, as far as the sheet says."""
        labels = (self["round"], self["table"], self["game"])
        return (dates.day_part(self.when), *map(_label, labels))


@cells.remembered
def _label(text: str) -> str:
    value = cells.number(text)
    return cells.fold(text) if value is None else str(value)


def records(grid: Grid, layout: Layout, reading: Reading) -> Iterator[Record]:
    """Each row that says something, with its date. Titles, totals and repeated headers are not."""
    places = layout.places()
    people = [index for role in PEOPLE for index in places.get(role, ())]
    header = grid.rows[layout.first - 1].cells if layout.first else None
    body = grid.rows[layout.first :]
    games = abreast.games_in(places)
    opening = _opening_date(grid, layout)
    dated = "date" in places or "day" in places
    title = "" if opening or dated else _date_in_title(grid, layout)
    above = [opening] * len(games)
    in_parts = dated and ("year" in places or "month" in places)
    calendars = [date_parts.Calendar() for _ in games] if in_parts else []
    for number, texts in body:
        record = Record(Place(grid.name, number), texts, places, layout.headings)
        if calendars and _is_only_a_date(record, texts):
            above = [each.date_of(record.date_cells()) for each in calendars]
            continue
        if len(texts) - texts.count("") == 1 and not record["caller"] and not record["result"]:
            lone = texts[-1]
            if dates.looks_like_date(lone):
                above = [lone] * len(games)
            elif len(texts) - 1 in people[1:] or len(cells.team(lone)) == 2:
                _not_a_game(record.place, lone, reading)
            continue
        names = [texts[i] for i in people if i < len(texts) and texts[i]]
        if texts == header or (len(set(names)) < 2 and _is_total(texts, names, number, body)):
            continue
        played = [
            index
            for index, (_, own) in enumerate(games)
            if any(texts[i].strip("-–— ") for i in own if i < len(texts))
        ]
        for index in played or [0]:
            if len(games) > 1:
                record = Record(record.place, texts, games[index][0], layout.headings)
            own = calendars[index].date_of(record.date_cells()) if calendars else record.day
            above[index] = own or above[index]
            if day := above[index] or title:
                record.when = f"{dates.day_part(day)} {record['time']}" if record["time"] else day
                record.titled = not above[index]
            yield record


def _is_only_a_date(record: Record, texts: Sequence[str]) -> bool:
    """As a row that opens a month or a night is."""
    written = record.date_cells()
    return sum(map(bool, texts)) == sum(map(bool, written)) and date_parts.are_parts(written)


def _not_a_game(place: Place, text: str, reading: Reading) -> None:
    reading.report(
        place, "not_a_game", gettext_noop("This row has only “%(text)s”."), text=cells.brief(text)
    )


def _is_total(texts: Sequence[str], names: list[str], number: int, body: Sequence[Row]) -> bool:
    label = next(text for text in texts if text)
    if _SUMS.match(cells.words(label)):
        return all(cells.number(name) is not None or name == label for name in names)
    unlabelled = all(cells.number(text) is not None for text in texts if text)
    return unlabelled and number == body[-1].number and len(body) > 1 and _adds_up(texts, body)


def _adds_up(texts: Sequence[str], body: Sequence[Row]) -> bool:
    last = len(texts) - 1
    above = (cells.number(row.cells[last]) or 0 for row in body[:-1] if len(row.cells) > last)
    return sum(above) == cells.number(texts[last])


def _date_in_title(grid: Grid, layout: Layout) -> str:
    titles = [text for row in grid.rows[: max(layout.first - 1, 0)] for text in row.cells if text]
    return dates.named_in(" | ".join(titles)) or dates.named_in(grid.name)


def _opening_date(grid: Grid, layout: Layout) -> str:
    """A sheet may be named for its night, or have each night's date on a row of its own."""

    def lone_dates(rows: Sequence[Row]) -> list[str]:
        lone = (row.cells[-1] for row in rows if not any(row.cells[:-1]))
        return [text for text in lone if dates.looks_like_date(text)]

    titles = lone_dates(grid.rows[: layout.first])
    if titles and lone_dates(grid.rows[layout.first :]):
        return titles[-1]
    return grid.name if dates.looks_like_date(grid.name) else ""
