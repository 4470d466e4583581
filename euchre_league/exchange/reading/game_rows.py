"""A row a game: the teams and their final scores."""

from collections.abc import Iterable, Iterator

from euchre_league.exchange.reading import cells, vocabulary
from euchre_league.exchange.reading.drafting import seated, start_draft
from euchre_league.exchange.reading.findings import Draft, Reading, RowError
from euchre_league.exchange.reading.records import Record
from euchre_league.exchange.reading.roles import SCORES
from scoring.hands import Points
from scoring.phrases import gettext_noop


def drafts(records: Iterable[Record], reading: Reading) -> Iterator[Draft]:
    above = None
    for record in records:
        try:
            draft = start_draft(record, seated(record))
            draft.final = scores_in(record, len(draft.players))
        except RowError as error:
            reading.problems.append(error.at(record.place))
            continue
        if record["winner"]:
            draft.winner = side_named(record["winner"], draft.players)
        if record.has("date") and not record["date"] and draft.when and draft.when != above:
            reading.report(
                record.place,
                "no_date",
                gettext_noop("Rows with no date from here on take the one above, %(date)s."),
                date=cells.brief(draft.when),
            )
        above = None if record["date"] else draft.when
        yield draft


def scores_in(record: Record, players: int) -> Points:
    sides = 3 if players == 3 else 2
    if record.has("score1"):
        return tuple(cells.score(record[role]) for role in SCORES[:sides])
    scores = cells.score_line(record["scores"])
    if scores is None or len(scores) != sides:
        raise RowError(
            "bad_number",
            gettext_noop("“%(text)s” is not a score for each side, such as 10-7."),
            text=cells.brief(record["scores"]),
        )
    return scores


def side_named(text: str, players: tuple[str, ...]) -> int | None:
    """The side meant by "Team 2", "B", "Them" or its players' names."""
    sides = 3 if len(players) == 3 else 2
    seats = [cells.fold(player) for player in players]
    named = {seats.index(n) % sides for n in map(cells.fold, cells.team(text)) if n in seats}
    if named:
        return named.pop() if len(named) == 1 else None
    heading = vocabulary.parse(str(cells.number(text) or text))
    if heading.has <= {"team", "lettered"} and heading.side in range(1, sides + 1):
        return (heading.side or 1) - 1
    return None
