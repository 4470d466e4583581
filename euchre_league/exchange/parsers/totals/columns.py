"""Settles the role of each column of a table of totals, from its cells or by a question."""

import re
from collections.abc import Sequence
from statistics import median

from euchre_league.exchange.parsers import cells, date_parts, dates
from euchre_league.exchange.parsers.layout import padded
from euchre_league.exchange.parsers.results import ParseResult
from euchre_league.exchange.parsers.roles import IGNORE
from euchre_league.exchange.parsers.totals.figures import are_figures, figure, is_away, total_of
from euchre_league.exchange.parsers.totals.headings import (
    COUNT,
    DATE,
    LABEL,
    LONERS,
    NIGHT,
    NUMBERED,
    PARTNER,
    PLAYER,
    RIVAL,
    ROUND,
    TEAM,
    TOTAL,
    UNKNOWN,
    Meaning,
    is_week,
)
from euchre_league.exchange.parsers.totals.tables import Table
from scoring.phrases import Phrase, gettext_noop

_MOST_IN_A_ROUND = 16  # A column that is usually above this may be a whole night's.
_PLAIN_TOTAL = re.compile(r"(\b(totals?|points?|pts|scores?|pf|for|final|grand|des|pointage)\b ?)+")
Samples = Sequence[Sequence[str]]


def settled(table: Table, reading: ParseResult) -> Table | None:
    """The table with its roles, or None if it doesn't hold one name's points a row."""
    samples = table.samples()
    named = [i for i, texts in enumerate(samples) if _are_names(texts)]
    people = _people(table, named, samples)
    if not people or _names_opponents(table, people, named, samples):
        return None
    meanings = [
        Meaning(PLAYER) if index in people else _checked(meaning, texts)
        for index, (meaning, texts) in enumerate(zip(table.meanings, samples, strict=True))
    ]
    table = _with_dates(table._replace(meanings=meanings), samples)
    table = _with_one_total(_with_parts(table, samples, reading), reading)
    has_points = any(any(samples[i]) for i in table.having(TOTAL, ROUND, NIGHT))
    return (
        _with_role(table, table.having(UNKNOWN), IGNORE)
        if has_points and table.having(PLAYER)
        else None
    )


def as_told(table: Table, roles: Sequence[str]) -> Table | None:
    """The table with the organiser's roles, if those give players and points."""
    meanings = [
        was._replace(role=role, week=was.week or index)
        if role == NIGHT
        else was._replace(role=role)
        for index, (was, role) in enumerate(
            zip(table.meanings, padded(roles, len(table.headings), IGNORE), strict=True)
        )
    ]
    if NIGHT not in roles and len(
        {each.night for each in meanings if each.role == ROUND}
    ) == roles.count(ROUND):
        meanings = [Meaning(each.role) for each in meanings]
    table = table._replace(meanings=meanings)
    return table if table.having(PLAYER) and table.having(TOTAL, ROUND, NIGHT) else None


def _are_names(texts: Sequence[str]) -> bool:
    said = [text for text in texts if not is_away(text)]
    dated = sum(dates.looks_like_date(text) or dates.lacks_year(text) for text in said)
    worded = any(letter.isalpha() for text in said for letter in text)  # "0,5" is no team.
    return worded and cells.content(said) in ("name", "team") and 2 * dated <= len(said)


def _people(table: Table, named: list[int], samples: Samples) -> list[int]:
    """The columns that say whose row it is: a name, its two halves, or two partners."""

    def headed(*roles: str) -> list[int]:
        return [index for index in table.having(*roles) if index in named]

    joined = [i for i in headed(TEAM, UNKNOWN) if cells.content(samples[i]) == "team"]
    people = headed(PLAYER) or joined[:1] or headed(TEAM) or headed(UNKNOWN, NIGHT)[:1]
    people = people or [i for i in table.having(PLAYER)[:1] if samples[i]]  # Players' numbers.
    listed = {cells.fold(row.cells[i]) for row in table.rows for i in people}
    partners = [i for i in headed(PARTNER) if listed.isdisjoint(map(cells.fold, samples[i]))]
    return people + partners if people else []


def _names_opponents(table: Table, people: list[int], named: list[int], samples: Samples) -> bool:
    teams = [i for i in named if cells.content(samples[i]) == "team"]
    own = {cells.fold(text) for index in people for text in samples[index]}
    others = [i for i in named if i not in people and table.meanings[i].role != PARTNER]
    return (
        len(people) > 2
        or len(teams) > 1
        or any(samples[i] and not are_figures(samples[i]) for i in table.having(RIVAL))
        or any(2 * sum(cells.fold(t) in own for t in samples[i]) > len(samples[i]) for i in others)
        or any(cells.content(samples[i]) == "scores" for i in table.having(TOTAL, ROUND))
    )


def _checked(meaning: Meaning, texts: Sequence[str]) -> Meaning:
    if meaning.role in (PLAYER, TEAM, PARTNER, RIVAL):
        return Meaning(IGNORE)
    is_figure = meaning.role in (TOTAL, ROUND, NUMBERED, LONERS) and meaning.night is None
    return Meaning(IGNORE) if is_figure and not are_figures(texts) else meaning


def _with_dates(table: Table, samples: Samples) -> Table:
    def holds_dates(index: int) -> bool:
        test = dates.is_whole if table.meanings[index].role == DATE else dates.looks_like_date
        return 2 * sum(test(t) or dates.lacks_year(t) for t in samples[index]) > len(samples[index])

    headed = table.having(DATE)
    sent = [i for i in headed if "date" not in cells.words(table.headings[i])]
    candidates = [i for i in headed if i not in sent] + table.having(LABEL, UNKNOWN) + sent
    real = [i for i in candidates if holds_dates(i)] or [i for i in headed if i not in sent]
    if table.having(NIGHT):  # Such a column is when the player joined, or last came.
        real = []
    table = _with_role(_with_role(table, headed, IGNORE), real[:1], DATE)
    roles = date_parts.with_parts([each.role for each in table.meanings], table.headings, samples)
    changed = zip(table.meanings, roles, strict=True)
    return table._replace(meanings=[each._replace(role=role) for each, role in changed])


def _with_parts(table: Table, samples: Samples, reading: ParseResult) -> Table:
    """Columns headed "1", "2", "3", or that add up to the total, are rounds or else nights."""
    parts = table.having(NUMBERED)
    unknown = [i for i in table.having(UNKNOWN) if samples[i] and are_figures(samples[i])]
    if not parts and len(unknown) > 1:
        parts = unknown if any(_is_sum(table, i, unknown) for i in table.having(TOTAL)) else []
    if len(parts) < 2 or table.having(ROUND, NIGHT):
        return _with_role(table, table.having(NUMBERED), UNKNOWN)
    usual = median([n for i in parts for n in map(figure, samples[i]) if n is not None] or [0])
    if usual <= _MOST_IN_A_ROUND or table.having(DATE):
        return _with_role(table, parts, ROUND)
    asked = Phrase(
        gettext_noop("What are the columns from “%(first)s” to “%(last)s”?"),
        first=cells.brief(table.headings[parts[0]]),
        last=cells.brief(table.headings[parts[-1]]),
    )
    options = {
        "rounds": Phrase(gettext_noop("The games of one night")),
        "nights": Phrase(gettext_noop("A night each")),
    }
    if reading.ask("numbered", asked, options) == "rounds":
        return _with_role(table, parts, ROUND)
    weeks = {index: Meaning(NIGHT, week=week) for week, index in enumerate(parts, 1)}
    return table._replace(meanings=[weeks.get(i, each) for i, each in enumerate(table.meanings)])


def _with_one_total(table: Table, reading: ParseResult) -> Table:
    """Of several columns that could be the total, the one that adds up others, or as asked."""
    totals = table.having(TOTAL)
    if len(totals) < 2:
        return table
    parts = table.having(NIGHT) or table.having(ROUND)
    extras = [*totals, *table.having(UNKNOWN)]
    sums = [i for i in totals if _is_sum(table, i, [other for other in extras if other != i])]
    sums = sums or [i for i in totals if _is_sum(table, i, parts)]
    plain = [i for i in totals if _PLAIN_TOTAL.fullmatch(cells.words(table.headings[i]))]
    likely = sums[:1] or plain or totals
    if len(likely) > 1 and not table.having(NIGHT):
        options = {
            str(index + 1): Phrase("%(text)s", text=cells.brief(table.headings[index]))
            for index in likely
        }
        asked = Phrase(gettext_noop("Which column has each player's points for the night?"))
        likely = [int(reading.ask("points", asked, options)) - 1]
    return _with_role(table, [i for i in totals if i != likely[0]], IGNORE)


def _is_sum(table: Table, total: int, parts: Sequence[int]) -> bool:
    rows = [row.cells for row in table.rows[: cells.SAMPLE_ROWS] if figure(row.cells[total])]
    equal = (total_of(figure(row[i]) for i in parts) == figure(row[total]) for row in rows)
    return 2 * sum(equal) > len(rows)


def _with_role(table: Table, indexes: Sequence[int], role: str) -> Table:
    meanings = [Meaning(role) if i in indexes else each for i, each in enumerate(table.meanings)]
    return table._replace(meanings=meanings)


def shown_roles(table: Table) -> list[str]:
    return [IGNORE if each.role == COUNT else each.role for each in table.meanings]


def week_column(table: Table) -> int | None:
    """The column that numbers the nights, in a table that has none of dates."""
    weeks = (index for index in table.having(LABEL) if is_week(table.headings[index]))
    return None if table.having(DATE, "day", NIGHT) else next(weeks, None)
