"""A row a game: the teams and their final scores."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from euchre_league.exchange.parsers import cells, dates, fingerprints, running_totals, vocabulary
from euchre_league.exchange.parsers.doubtful_rows import check_played
from euchre_league.exchange.parsers.drafts import seated, side_named, start_draft
from euchre_league.exchange.parsers.layout import Layout
from euchre_league.exchange.parsers.records import Record
from euchre_league.exchange.parsers.results import Draft, ParseResult, Place, RowError
from euchre_league.exchange.parsers.roles import SCORES, TEAMS
from euchre_league.exchange.parsers.table_sizes import (
    USUAL,
    Seating,
    is_chosen,
    is_common,
    rules_at,
)
from scoring.hands import Points
from scoring.phrases import Phrase, gettext_noop

# What a row's own team writes of its result, and the side that won then.
_VERDICTS = {
    **dict.fromkeys(("w", "win", "won", "y", "yes", "g", "v", "gagne", "victoire", "oui"), 0),
    **dict.fromkeys(("l", "loss", "lost", "n", "no", "p", "d", "perdu", "defaite", "non"), 1),
}

_NO_WINNER = {"", "t", "tie", "tied", "draw", "nul", "nulle", "egalite", "none", "tbd", "n a"}
_MOST_CARRIED = 3


class _Row(NamedTuple):
    record: Record
    draft: Draft
    written: Points


def drafts(records: Iterable[Record], reading: ParseResult) -> Iterator[Draft]:
    rows = list(_rows(list(records), reading))
    rows = list(_with_winners_named(rows, reading))
    if (scored := [row for row in rows if row.written]) and _winner_is_first(scored):
        rows = list(_with_winners_first(rows, reading))
    if rows and rows[0].record.headed("team2", "opponent"):
        rows = _told_once(rows, reading)
    totals = bool(rows) and rows[0].record.headed("score1", "total")
    return running_totals.without_running_totals([row.draft for row in rows], totals, reading)


def ask_side(text: str, layout: Layout, reading: ParseResult) -> int:
    """The side that the organiser says a word such as "Blue" stands for."""
    columns = [layout.roles.index(role) for role in TEAMS if role in layout.roles]
    seats = layout.places().get("seat", [])
    options = {
        str(side): Phrase(
            gettext_noop("The team in column %(number)s, “%(text)s”"),
            number=index + 1,
            text=cells.brief(layout.headings[index]),
        )
        for side, index in enumerate(columns or seats[:2], 1)
    }
    asked = Phrase(gettext_noop("Which team does “%(text)s” mean?"), text=cells.brief(text))
    return int(reading.ask(f"side:{cells.fold(cells.brief(text))}", asked, options)) - 1


def _rows(records: list[Record], reading: ParseResult) -> Iterator[_Row]:
    carried: dict[str, Place] = {}
    by_player = bool(records) and records[0].has("own_score")
    alone = _each_alone(records, reading) if by_player else set()
    for record in records:
        try:
            if by_player:
                seating, written = _by_equal_scores(record, alone, reading)
            else:
                seating = seated(record, reading)
                written = _scores(record, seating.sides)
            draft = start_draft(record, seating, reading)
            check_played(record, reading)
        except RowError as error:
            reading.problems.append(error.at(record.place))
            continue
        draft.final = (written if record.has("score1") else record.by_side(written)) or None
        draft.winner = _winner(record, draft)
        undated = (record.has("date") or record.has("day")) and not any(record.date_cells())
        if undated and record.when:
            carried.setdefault(draft.when, record.place)
        yield _Row(record, draft, written)
    _report_carried(carried, reading)


def _report_carried(carried: dict[str, Place], reading: ParseResult) -> None:
    """Reports the rows that take the date above. Many are reported once, to hide no fault."""
    if len(carried) > _MOST_CARRIED:
        template = gettext_noop("Rows with no date from here on take the one above.")
        reading.report(next(iter(carried.values())), "no_date", template)
        return
    for when, place in carried.items():
        template = gettext_noop("Rows with no date from here on take the one above, %(date)s.")
        reading.report(place, "no_date", template, date=cells.brief(when))


def _own_scores(record: Record) -> list[tuple[str, str]]:
    """Each player who has a score in this row, with that score."""
    headings = (record.layout.headings[index] for index in record.places["own_score"])
    names = record.each("seat") or map(vocabulary.name_in, headings)
    scored = zip(names, record.each("own_score"), strict=False)
    return [(name, text) for name, text in scored if any(map(str.isdigit, text))]


def _makes_teams(scores: Sequence[object]) -> bool:
    """Whether equal scores split these players into the sides of some table."""
    sizes = list(Counter(scores).values())
    return len(set(sizes)) == 1 and bool(rules_at(len(scores), len(sizes)))


def _each_alone(records: list[Record], reading: ParseResult) -> set[int]:
    """The numbers of players who have no partners on this sheet, even where scores are equal."""
    rows = [[cells.number(text) for _, text in _own_scores(record)] for record in records]
    sizes = Counter(map(len, rows))
    alone = {n for n in sizes if n > USUAL.sides and is_chosen(reading.choices, n, n)}
    size = sizes.most_common(1)[0][0]
    ours = [[score for score in row if score or size <= USUAL.seats] for row in rows]
    paired = sum(len(set(row)) < len(row) and _makes_teams(row) for row in ours + rows)
    return alone | ({size} if 2 * paired < sizes[size] else set())


def _by_equal_scores(
    record: Record, alone: set[int], reading: ParseResult
) -> tuple[Seating, Points]:
    scored = [(record.layout.roster.player(n), cells.score(t)) for n, t in _own_scores(record)]
    count, some = len(scored), [each for each in scored if each[1]]
    is_stated = count in alone or record["variant"] or is_chosen(reading.choices, count)
    if count > USUAL.seats and not is_stated and _makes_teams([score for _, score in some]):
        scored = some  # Those who sat out have a 0.
    teams = defaultdict(list)
    for seat, (name, score) in enumerate(scored):
        teams[score, seat * (len(scored) in alone)].append(name)
    table = len(scored), len(teams)
    fits = rules_at(*table) if is_stated or table[0] > table[1] else is_common(*table)
    if not fits or len(set(map(len, teams.values()))) > 1:
        said = gettext_noop("The scores in this row don't show who played with whom.")
        raise RowError("bad_players", said)
    seats = [name for names in zip(*teams.values(), strict=True) for name in names]
    return Seating(cells.with_visitors_apart(seats), len(teams)), tuple(s for s, _ in teams)


def _scores(record: Record, sides: int) -> Points:
    """The scores as written. There are none where a row gives only its winner."""
    if not (record["score1"] or record["score2"] or record["scores"]) and (
        _verdict(record) or any("winner" in own for own in record.side_labels)
    ):
        return ()
    if record.has("score1") or not record.has("scores"):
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


def _winner(record: Record, draft: Draft) -> int | None:
    said = _verdict(record)
    if said:
        side = side_named(said, record, draft)
        if side is None and draft.sides == 2 and not record.has("seat"):
            return _VERDICTS.get(cells.words(said))
        return side
    return next((side for side, own in enumerate(record.side_labels) if "winner" in own), None)


def _verdict(record: Record) -> str:
    said = record["winner"] or record["result"]
    return "" if cells.is_score(said) else said


def _with_winners_named(rows: list[_Row], reading: ParseResult) -> Iterator[_Row]:
    """Settles each row that has no score. A word for the winner that names no side is asked."""
    unsure = {id(row): row for row in rows if not row.written and row.draft.winner is None}
    unknown = {cells.words(_verdict(row.record)) for row in unsure.values()} - _NO_WINNER
    seated = {cells.words(name) for row in rows for name in row.draft.players} if unsure else set()
    for row in rows:
        record, draft, written = row
        if id(row) in unsure:
            said = cells.words(text := _verdict(record))
            is_label = said in unknown - seated and len(cells.members(text)) == 1
            if not is_label or len(unknown) > draft.sides:
                template = gettext_noop("This row has no score, and doesn't show which side won.")
                reading.leave_out(record.place, "no_winner", template)
                continue
            draft.winner = ask_side(text, record.layout, reading)
        if not written and not draft.id:
            template = gettext_noop(
                "Games with no score count as a win and a loss, with no points."
            )
            reading.note(template)
            if not record.layout.winners_only:
                template = gettext_noop("This row has no score, so only its winner is kept.")
                reading.report(record.place, "winner_only", template)
        yield row


def _winner_is_first(rows: list[_Row]) -> bool:
    """Whether scores are headed as the winner's and the loser's, or every "10-7" starts high."""
    record = rows[0].record
    if any(len(row.written) != 2 for row in rows) or record.has("own_score"):
        return False
    if record.named_order():
        return False
    if record.has("score1"):
        headed = record.headed("score1", "winner") or record.headed("score2", "winner")
        return headed and not any("winner" in own for own in record.side_labels)
    return all(row.written[0] >= row.written[1] for row in rows)


def _with_winners_first(rows: list[_Row], reading: ParseResult) -> Iterator[_Row]:
    """Gives the first score to the winner. A word for the winner that names no side is asked."""
    unknown = {cells.fold(_verdict(row.record)) for row in rows if row.draft.winner is None}
    for row in rows:
        record, draft, written = row
        if not written:
            yield row
            continue
        written = written[::-1] if record.headed("score2", "winner") else written
        if draft.winner is None and written[0] != written[1]:
            if _verdict(record) and len(unknown - {""}) <= len(written):
                draft.winner = ask_side(_verdict(record), record.layout, reading)
            elif _verdict(record) or record.has("score1"):
                said = gettext_noop("This row doesn't show which team had the winning score.")
                reading.leave_out(record.place, "no_winner", said)
                continue
        if draft.winner is not None and draft.final != (
            final := written[:: -1 if draft.winner else 1]
        ):
            draft.final = final
            reading.note(gettext_noop("The winner's score is taken to be written first."))
        yield row


def _told_once(rows: list[_Row], reading: ParseResult) -> list[_Row]:
    """Drops the second row of each game, on a sheet where every side has a row of its own."""
    told: dict[Hashable, Counter[str]] = defaultdict(Counter)
    games, once = [], []
    for row in rows:
        names = [cells.fold(name) for name in row.draft.players]
        game = row.record.slot(), fingerprints.result_of(names, fingerprints.scores_of(row.draft))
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
