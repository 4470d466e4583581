"""The rows below a header, read by role, and what every shape of sheet says about a game."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from euchre_league.exchange.reading import cells, dates
from euchre_league.exchange.reading.findings import Draft, Grid, Place, Reading, RowError
from euchre_league.exchange.reading.layout import Layout
from euchre_league.exchange.reading.roles import PEOPLE, STARTS, TEAMS
from scoring.phrases import gettext_noop

_SUMS = set(
    [
        "total",
        "totals",
        "totaux",
        "sum",
        "somme",
        "subtotal",
        "average",
        "averages",
        "avg",
        "moyenne",
        "count",
    ]
)
# The first word that a cell holds decides, so "double-deck bid" is not "bid".
_VARIANT_WORDS = {
    "bid_double": {"double", "deux", "two"},
    "bid": {"bid", "encheres", "enchere"},
    "three_handed": {"three", "3", "trois", "cutthroat"},
    "standard": {"standard", "regular", "classic", "classique", "normal", "euchre"},
}
_UNFINISHED = ("playing", "in progress", "en cours", "abandon", "cancel", "annul", "unfinished")
_TIME_CALLED = ("time", "temps")


class Record:
    __slots__ = ("_cells", "_places", "place", "when")

    def __init__(self, place: Place, texts: Sequence[str], places: dict[str, list[int]]) -> None:
        self.place = place
        self._cells = texts
        self._places = places
        self.when = ""

    def __getitem__(self, role: str) -> str:
        indexes = self._places.get(role)
        return self._cells[indexes[0]] if indexes and indexes[0] < len(self._cells) else ""

    def has(self, role: str) -> bool:
        return role in self._places

    def each(self, role: str) -> list[str]:
        texts, width = self._cells, len(self._cells)
        return [texts[i] if i < width else "" for i in self._places.get(role, ())]

    def filled(self, role: str) -> list[str]:
        texts, width = self._cells, len(self._cells)
        return [texts[i] for i in self._places.get(role, ()) if i < width and texts[i]]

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
    above = _opening_date(grid, layout)
    for number, texts in body:
        record = Record(Place(grid.name, number), texts, places)
        if len(texts) - texts.count("") == 1 and not record["caller"] and not record["result"]:
            lone = texts[-1]
            if dates.looks_like_date(lone):
                above = lone
            elif len(texts) - 1 in people[1:] or len(cells.team(lone)) == 2:
                _not_a_game(record.place, lone, reading)
            continue
        names = [texts[i] for i in people if i < len(texts) and texts[i]]
        if texts == header or (len(set(names)) < 2 and _is_total(texts, names, number, body)):
            continue
        above = record["date"] or above
        record.when = f"{dates.day_part(above)} {record['time']}" if record["time"] else above
        record.when = record.when if above else ""
        yield record


def _not_a_game(place: Place, text: str, reading: Reading) -> None:
    reading.report(
        place, "not_a_game", gettext_noop("This row has only “%(text)s”."), text=cells.brief(text)
    )


def _is_total(texts: Sequence[str], names: list[str], number: int, body: Sequence[Any]) -> bool:
    label = next(text for text in texts if text)
    if _SUMS.intersection(cells.words(label).split()[:3]):
        return all(cells.number(name) is not None or name == label for name in names)
    unlabelled = all(cells.number(text) is not None for text in texts if text)
    return unlabelled and number == body[-1].number and len(body) > 1 and _adds_up(texts, body)


def _adds_up(texts: Sequence[str], body: Sequence[Any]) -> bool:
    last = len(texts) - 1
    above = (cells.number(row.cells[last]) or 0 for row in body[:-1] if len(row.cells) > last)
    return sum(above) == cells.number(texts[last])


def _opening_date(grid: Grid, layout: Layout) -> str:
    """A sheet may be named for its night, or have each night's date on a row of its own."""

    def lone_dates(rows: Sequence[Any]) -> list[str]:
        lone = (row.cells[-1] for row in rows if not any(row.cells[:-1]))
        return [text for text in lone if dates.looks_like_date(text)]

    titles = lone_dates(grid.rows[: layout.first])
    if titles and lone_dates(grid.rows[layout.first :]):
        return titles[-1]
    return grid.name if dates.looks_like_date(grid.name) else ""


def seated(record: Record) -> tuple[str, ...]:
    """The players in seat order, from a row that names both teams."""
    if record.has("seat"):
        texts = record.filled("seat")
        cells.check_no_bye(texts)
        return _in_one_cell(texts[0]) if len(texts) == 1 else _counted(texts)
    sides = [record.filled(role) for role in TEAMS]
    if sides[2]:
        return _counted([text for side in sides for text in side], (3,))
    return _paired(sides[0], sides[1])


def _paired(*sides: Sequence[str]) -> tuple[str, ...]:
    ours, theirs = (cells.team(side[0]) if len(side) == 1 else side for side in sides)
    if len(ours) == len(theirs) == 2:
        return tuple(map(cells.name, (ours[0], theirs[0], ours[1], theirs[1])))
    cells.check_no_bye([*ours, *theirs])
    odd = theirs if len(ours) == 2 else ours
    if not odd:
        raise RowError("bad_players", gettext_noop("A team is missing."))
    raise RowError(
        "bad_players",
        gettext_noop("“%(text)s” is not two players. Write a team as “Ana & Cy”."),
        text=cells.brief(", ".join(odd)),
    )


def _in_one_cell(text: str) -> tuple[str, ...]:
    for joint in (" vs. ", " vs ", " v ", " contre "):
        ours, found, theirs = text.replace(joint.upper(), joint).partition(joint)
        if found:
            return _paired([ours], [theirs])
    return _counted(text.translate(str.maketrans(";/\n", ",,,")).split(","))


def _counted(texts: Sequence[str], counts: Sequence[int] = (3, 4)) -> tuple[str, ...]:
    if len(texts) not in counts:
        cells.check_no_bye(texts)
        raise RowError(
            "bad_players",
            gettext_noop("A game has three or four players, and this row names %(count)s."),
            count=len(texts),
        )
    return tuple(map(cells.name, texts))


def start_draft(record: Record, players: tuple[str, ...]) -> Draft:
    """A game with all that a row says of it, other than its scores."""
    cells.check_players(players)
    draft = Draft(record.place, players, record.when)
    if status := cells.words(record["status"]):
        if status.startswith(_UNFINISHED):
            raise RowError(
                "unfinished",
                gettext_noop("This game is marked “%(text)s”."),
                text=cells.brief(record["status"]),
            )
        draft.time_called = any(word in status for word in _TIME_CALLED)
    if record["variant"]:
        said = set(cells.words(record["variant"]).split())
        draft.variant = next((name for name, any_ in _VARIANT_WORDS.items() if said & any_), None)
    draft.options = _options(record["rules"], record["target"], record["hand_limit"])
    if record["start1"] or record["start2"]:
        sides = 3 if len(players) == 3 else 2
        draft.start = tuple(cells.score(record[role] or "0") for role in STARTS[:sides])
    return draft


@cells.remembered
def _options(rules: str, target: str, hands: str) -> dict[str, Any] | None:
    try:
        options = json.loads(rules) if rules.startswith("{") else {}
    except (ValueError, RecursionError):
        raise RowError("bad_rules", gettext_noop("The house rules are not valid JSON.")) from None
    length = {"target": target, "hands": hands}
    return options | {name: cells.score(text) for name, text in length.items() if text} or None
