"""A row a game: the teams and their final scores."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from euchre_league.exchange.reading import cells, dates, marks, vocabulary
from euchre_league.exchange.reading.drafting import seated, sides_at, start_draft
from euchre_league.exchange.reading.findings import Draft, Place, Reading, RowError
from euchre_league.exchange.reading.records import Record
from euchre_league.exchange.reading.roles import SCORES
from scoring.hands import Points
from scoring.phrases import gettext_noop

# What a row's own team writes of its result, and the side that won then.
_VERDICTS = {
    **dict.fromkeys(("w", "win", "won", "y", "yes", "g", "v", "gagne", "victoire", "oui"), 0),
    **dict.fromkeys(("l", "loss", "lost", "n", "no", "p", "d", "perdu", "defaite", "non"), 1),
}

_MOST_CARRIED = 3


class _Row(NamedTuple):
    record: Record
    draft: Draft
    written: Points


def drafts(records: Iterable[Record], reading: Reading) -> Iterator[Draft]:
    rows = list(_rows(records, reading))
    if all(map(_may_be_winner_first, rows)):
        for _, draft, written in rows:
            final = written[::-1] if draft.winner else written
            if draft.winner is not None and final != draft.final:
                draft.final = final
                reading.note(gettext_noop("The winner's score is taken to be written first."))
    if rows and rows[0].record.headed("team2", "opponent"):
        rows = _told_once(rows, reading)
    return (row.draft for row in rows)


def _rows(records: Iterable[Record], reading: Reading) -> Iterator[_Row]:
    carried: dict[str, Place] = {}
    for record in records:
        try:
            draft = start_draft(record, seated(record))
            written = _scores(record, sides_at(draft.players))
        except RowError as error:
            reading.problems.append(error.at(record.place))
            continue
        draft.final = written if record.has("score1") else record.by_side(written)
        draft.winner = _winner(record, draft.players)
        undated = (record.has("date") or record.has("day")) and not any(record.date_cells())
        if undated and draft.when:
            carried.setdefault(draft.when, record.place)
        yield _Row(record, draft, written)
    _report_carried(carried, reading)


def _report_carried(carried: dict[str, Place], reading: Reading) -> None:
    """A sheet that dates only each night's first row is told so once, to bury no fault."""
    if len(carried) > _MOST_CARRIED:
        template = gettext_noop("Rows with no date from here on take the one above.")
        reading.report(next(iter(carried.values())), "no_date", template)
        return
    for when, place in carried.items():
        template = gettext_noop("Rows with no date from here on take the one above, %(date)s.")
        reading.report(place, "no_date", template, date=cells.brief(when))


def _scores(record: Record, sides: int) -> Points:
    if record.has("score1"):
        return tuple(cells.score(record[role]) for role in SCORES[:sides])
    scores = cells.score_line(record["scores"])
    if scores is None or len(scores) != sides:
        raise RowError(
            "bad_number",
            gettext_noop(
                "“%(text)s” is a date. Spreadsheets turn a score such as 10-7 into one: "
                "format the column as text, and type the score again."
            )
            if dates.looks_like_date(record["scores"])
            else gettext_noop("“%(text)s” is not a score for each side, such as 10-7."),
            text=cells.brief(record["scores"]),
        )
    return scores


def _winner(record: Record, players: tuple[str, ...]) -> int | None:
    said = record["winner"] or record["result"]
    if said and not cells.score_line(said):
        side = side_named(said, players)
        if side is None and len(players) == 4 and not record.has("seat"):
            return _VERDICTS.get(cells.words(said))
        return side
    return 0 if record.headed("team1", "winner") and record.headed("team2", "loser") else None


def _may_be_winner_first(row: _Row) -> bool:
    if len(row.written) != 2:
        return False
    if row.record.has("score1"):
        return row.record.headed("score1", "winner")
    return row.written[0] >= row.written[1]


def _told_once(rows: list[_Row], reading: Reading) -> list[_Row]:
    """Where each team or player has a row against their opponents, most games are told again."""
    told: dict[Hashable, Counter[str]] = defaultdict(Counter)
    games, once = [], []
    for row in rows:
        names = [cells.fold(name) for name in row.draft.players]
        game = row.record.slot(), marks.result_of(names, row.draft.final or ())
        games.append(game)
        tellers = told[game]
        if tellers[names[0]] == max(tellers.values(), default=0):
            once.append(row)
        tellers[names[0]] += 1
    alone = [row for row, game in zip(rows, games, strict=True) if len(told[game]) == 1]
    if 2 * len(alone) >= len(rows):
        return rows
    reading.note(gettext_noop("A game that each side has a row for counts once."))
    for row in alone:
        reading.report(
            row.draft.place,
            "told_once",
            gettext_noop("No other row agrees with this one. It is kept as a game of its own."),
        )
    return once


def side_named(text: str, players: tuple[str, ...]) -> int | None:
    """The side meant by "Team 2", "B", "Them" or its players' names."""
    sides = sides_at(players)
    seats = [cells.fold(player) for player in players]
    named = {seats.index(n) % sides for n in map(cells.fold, cells.team(text)) if n in seats}
    if named:
        return named.pop() if len(named) == 1 else None
    heading = vocabulary.parse(str(cells.number(text) or text))
    if heading.has <= {"team", "lettered"} and heading.side in range(1, sides + 1):
        return (heading.side or 1) - 1
    return None
