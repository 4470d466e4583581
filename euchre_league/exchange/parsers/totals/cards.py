"""Reads each player's total for each night from the rows of a table."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from euchre_league.exchange.parsers import cells, dates, limits, titles
from euchre_league.exchange.parsers.results import Card, ParseResult, RowError, Title
from euchre_league.exchange.parsers.totals.figures import (
    figure,
    is_away,
    may_be_running,
    total_of,
)
from euchre_league.exchange.parsers.totals.headings import LONERS, NIGHT, ROUND, TOTAL
from euchre_league.exchange.parsers.totals.rows import Line
from euchre_league.exchange.parsers.totals.tables import Table
from scoring.phrases import Phrase, gettext_noop

Figures = list[float | None]


@dataclass
class DraftNight:
    """The totals under one date, title or heading. `title.day` is its date, as written."""

    table: Table
    title: Title
    week: int | None = None
    has_own_date: bool = False  # from a column of dates, and so not a block to be given another
    cards: list[Card] = field(default_factory=list)
    rounds: list[str] = field(default_factory=list)  # of each card, where a row is one round


@dataclass
class _Columns:
    """One night's columns."""

    total: int | None
    rounds: list[int]
    loners: list[int]


def nights_of(table: Table, lines: Sequence[Line], reading: ParseResult) -> list[DraftNight]:
    groups = _groups(table)
    points = [list(_points(each, lines, reading)) for each in groups.values()]
    rows = [list(row) for row in zip(*points, strict=True)]
    if None not in groups:
        rows = _across(table, lines, rows, reading)
    nights: dict[object, DraftNight] = {}
    for at, (night, columns) in enumerate(groups.items()):
        for line, row in zip(lines, rows, strict=True):
            if (total := row[at]) is None or (total == 0 and _zero_is_away(reading)):
                continue
            key = night or dates.day_part(line.when) or cells.label(line.week) or line.title.key
            if key not in nights:
                nights[key] = _new_night(table, columns, line)
            loners = _loners(columns, line, reading)
            nights[key].cards += [
                Card(line.place, name, total, loners, line.plays_for) for name in line.players
            ]
            nights[key].rounds += [line.round] * len(line.players)
    return list(nights.values())


def _groups(table: Table) -> dict[str | int | None, _Columns]:
    """The columns by night. Beside those of nights, the others sum up the season."""
    by_night = defaultdict(list)
    for index in table.having(TOTAL, NIGHT, ROUND, LONERS):
        by_night[table.meanings[index].night].append(index)
    groups: dict[str | int | None, _Columns] = {}
    for night, own in by_night.items():
        totals, rounds, loners = (
            [i for i in own if table.meanings[i].role in roles]
            for roles in ((TOTAL, NIGHT), (ROUND,), (LONERS,))
        )
        # Each game may have a column of lone marches, and the night one that adds them up.
        said = [cells.words(table.headings[i]) for i in loners]
        whole = [i for i, text in zip(loners, said, strict=True) if said.count(text) == 1]
        whole = [i for i in whole if not any(map(str.isdigit, table.headings[i]))]
        if len(set(map(table.headings.__getitem__, totals))) < len(totals) and night:
            # The same date twice is two nights.
            groups |= {f"{night}:{i}": _Columns(i, [], []) for i in totals}
        elif totals or rounds:
            groups[night] = _Columns(totals[-1] if totals else None, rounds, whole[-1:] or loners)
    return {night: each for night, each in groups.items() if night} or groups


def _new_night(table: Table, columns: _Columns, line: Line) -> DraftNight:
    index = columns.rounds[0] if columns.total is None else columns.total
    meaning, above = table.meanings[index], line.title
    heading = f"{above.text} | {above.heading}"
    if meaning.night:
        key = f"{table.title.key}:{index + 1}"
        return DraftNight(
            table, Title(key, table.headings[index], meaning.day, heading), meaning.week
        )
    key = titles.key(table.sheet, line.place.row, table.span)
    if line.when:
        return DraftNight(table, Title(key, line.when, line.when, heading), has_own_date=True)
    if line.week:
        week = cells.number("".join(filter(str.isdigit, cells.label(line.week))))
        return DraftNight(table, Title(key, line.week, titles.named_in(line.week), heading), week)
    return DraftNight(table, above)


def _points(
    columns: _Columns, lines: Sequence[Line], reading: ParseResult
) -> Iterator[float | None]:
    """Each row's total for a night: as written, or else its rounds added up."""
    read = [_figures(columns, line, reading) for line in lines]
    both = [(total, rounds) for total, rounds in read if total is not None and any(rounds)]
    differing = [(total, rounds) for total, rounds in both if total != total_of(rounds)]
    running = may_be_running(rounds for _, rounds in read)
    if both:
        running &= 2 * sum(total in rounds for total, rounds in differing) > len(both)
    elif running:
        running = _ask_running(reading)
    is_habit = 2 * len(differing) > max(len(both), 2)
    add_up = is_habit and not running and _ask_total(*differing[0], reading)
    if not any(total or any(rounds) for total, rounds in read):  # A night that is still to come.
        read = [(None, [])] * len(read)
    for line, (total, rounds) in zip(lines, read, strict=True):
        played = [each for each in rounds if each is not None]
        if not played:
            # A formula gives 0 for a player who has no games.
            yield None if total == 0 and columns.rounds else total
        elif total is None or add_up:
            yield played[-1] if running else total_of(played)
        else:
            if total != total_of(played) and not is_habit:
                said = gettext_noop("The games add up to %(sum)s. The total, %(total)s, is kept.")
                reading.report(
                    line.place, "bad_total", said, sum=_text(total_of(played)), total=_text(total)
                )
            yield total


def _figures(columns: _Columns, line: Line, reading: ParseResult) -> tuple[float | None, Figures]:
    """A row's total and rounds. One that can't be read costs the night's total only if it must."""
    reading.check_time()
    read: dict[int | None, float | None] = {None: None}
    errors = []
    for index in [*columns.rounds, *([] if columns.total is None else [columns.total])]:
        try:
            read[index] = _figure(line.texts[index], reading)
        except RowError as error:
            errors.append(error)
    total, rounds = read.get(columns.total), [read[i] for i in columns.rounds if i in read]
    is_whole = len(rounds) == len(columns.rounds)
    lost = total is None and not (is_whole and any(rounds))
    reading.problems += [error.at(line.place, left_out=lost) for error in errors[:1]]
    return total, rounds if is_whole else []


def _figure(text: str, reading: ParseResult) -> float | None:
    value = figure(text)
    if value is None and is_away(text):
        return None
    if value is None or abs(value) > limits.MOST_POINTS:
        said = gettext_noop("“%(text)s” is not a number of points.")
        raise RowError("bad_number", said, text=cells.brief(text))
    if not text.startswith("("):
        return value
    asked = Phrase(gettext_noop("What do the brackets in “%(text)s” mean?"), text=text)
    options = {
        "plain": Phrase(gettext_noop("The points are as written, as for a dropped week")),
        "negative": Phrase(gettext_noop("The points are below zero")),
    }
    return -value if reading.ask("brackets", asked, options) == "plain" else value


def _loners(columns: _Columns, line: Line, reading: ParseResult) -> int | None:
    if not columns.loners:
        return None
    if len(line.players) > 1:
        reading.note(gettext_noop("A team's loners made are not kept: whose they are is unknown."))
        return None
    written = [text for i in columns.loners if (text := line.texts[i]).strip("-–— ")]
    counts = [cells.number(text) for text in written]
    count = int(total_of(counts))
    if all(each is not None and each >= 0 for each in counts) and count <= limits.MOST_LONE_MARCHES:
        return count
    said = gettext_noop("“%(text)s” is not a number of loners made. The points are kept.")
    reading.report(line.place, "bad_number", said, text=cells.brief(" ".join(written)))
    return None


def _across(
    table: Table, lines: Sequence[Line], rows: list[Figures], reading: ParseResult
) -> list[Figures]:
    """Rows with a figure a night, checked against the season's total beside them."""
    totals = table.having(TOTAL)
    written = [figure(line.texts[totals[0]]) if totals else None for line in lines]
    checked = [each for each in zip(lines, rows, written, strict=True) if each[2] is not None]
    differing = [(line, row, total) for line, row, total in checked if total != total_of(row)]
    is_habit = 2 * len(differing) > len(checked)
    if (is_habit or not checked) and may_be_running(rows) and _ask_running(reading):
        return list(map(_steps, rows))
    if is_habit:
        said = gettext_noop("“%(text)s” is not the sum of the nights, and is not read.")
        reading.note(said, text=cells.brief(table.headings[totals[0]]))
    for line, row, total in () if is_habit else differing:
        said = gettext_noop("The nights add up to %(sum)s, and not %(total)s. Each is kept.")
        reading.report(line.place, "bad_total", said, sum=_text(total_of(row)), total=_text(total))
    return rows


def _steps(running: Figures) -> Figures:
    """What each night added. One that added nothing was missed."""
    steps: Figures = []
    before = 0.0
    for each in running:
        steps.append(None if each is None else round(each - before, 2) or None)
        before = before if each is None else each
    return steps


def _ask_running(reading: ParseResult) -> bool:
    asked = gettext_noop("Each player's figures climb from left to right. What are they?")
    options = {
        "finals": Phrase(gettext_noop("Each stands on its own")),
        "totals": Phrase(gettext_noop("Running totals")),
    }
    return reading.ask("running", Phrase(asked), options) == "totals"


def _ask_total(total: float, rounds: Figures, reading: ParseResult) -> bool:
    asked = gettext_noop("Most totals differ from the sum of their games. Which is the night's?")
    options = {
        "written": Phrase(gettext_noop("The total, as %(points)s"), points=_text(total)),
        "sum": Phrase(gettext_noop("The sum, as %(points)s"), points=_text(total_of(rounds))),
    }
    return reading.ask("total", Phrase(asked), options) == "sum"


def _zero_is_away(reading: ParseResult) -> bool:
    reading.note(gettext_noop("Some totals are 0. They count as nights played, unless you say."))
    options = {
        "played": Phrase(gettext_noop("They played, and made no points")),
        "away": Phrase(gettext_noop("They were away")),
    }
    asked = Phrase(gettext_noop("What does a total of 0 mean?"))
    return reading.ask("zero", asked, options, required=False) == "away"


def _text(points: float | None) -> str:
    return f"{points:g}"
