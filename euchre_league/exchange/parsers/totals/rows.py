"""The rows of a table of totals, each with whose it is and the night that it stands under."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from euchre_league.exchange.parsers import cells, date_parts, titles
from euchre_league.exchange.parsers.results import ParseResult, Place, RowError, Title
from euchre_league.exchange.parsers.roles import DATE_PARTS
from euchre_league.exchange.parsers.rosters import Roster
from euchre_league.exchange.parsers.totals.columns import week_column
from euchre_league.exchange.parsers.totals.figures import figure, is_away, total_of
from euchre_league.exchange.parsers.totals.headings import (
    DATE,
    LABEL,
    NIGHT,
    PLAYER,
    ROUND,
    TEAM,
    TOTAL,
    is_surname,
    is_week,
    meaning_of,
)
from euchre_league.exchange.parsers.totals.tables import Table
from scoring.phrases import Phrase, gettext_noop

_SUMS = re.compile(r"(\w+ ){0,3}((sub)?totals?|totaux|sum|somme|averages?|avg|moyennes?)\b")
_FOOTERS = re.compile(
    r"((week\w*|night\w*) )?(high|low|top|best)(est)? (scores?|points)|high(est)?|low(est)?|mean"
    r"|median|maximum|minimum|((no|number) of |nombre de )?(players|tables|joueurs)( present)?"
    r"|attendance|presences?|(prize )?(pot|money)|50 50|check|(head )?count"
    r"|(weekly )?winners?|gagnants?"
)
_PAIR = re.compile(r"[&/+]| (and|et) ", re.I)

_STAND_IN = re.compile(r"(?P<name>[^()&/+]+?) ?\((?:sub )?(?:for|pour) (?P<member>[^()]+)\)", re.I)


class Line(NamedTuple):
    """A row of figures: one player's, or a team's."""

    place: Place
    texts: Sequence[str]
    players: Sequence[str]
    title: Title
    when: str  # its own date, or one from a row above
    week: str
    round: str
    plays_for: str


def lines_of(table: Table, roster: Roster, reading: ParseResult) -> Iterator[Line]:
    """Each player's row. Titles, and rows of sums, are not."""
    people, points = table.having(PLAYER), table.having(TOTAL, ROUND, NIGHT)
    dated = [table.having(DATE_PARTS[0]), table.having(DATE_PARTS[1]), table.having("day", DATE)]
    weeks = week_column(table)
    rounds = [i for i in table.having(LABEL, "game") if not is_week(table.headings[i])]
    by_titles = not (any(dated) or table.having(NIGHT)) and weeks is None
    title, when, week, calendar = table.title, "", "", date_parts.Calendar()
    for at, row in enumerate(table.rows):
        reading.check_time()
        texts, place = row.cells, Place(table.sheet, row.number)
        text = titles.text_of(texts)
        has_points = cells.filled(texts) > 1 and any(figure(texts[i]) is not None for i in points)
        written = [texts[own[0]] if own else "" for own in dated]
        label = texts[weeks] if weeks is not None else ""
        names = [texts[i] for i in people]
        if _is_footer([*names, written[-1], label, next(filter(None, texts))], reading):
            continue
        if by_titles and not has_points and _is_title(texts):
            title = titles.following(title, table.sheet, row, slice(None), at > 0)
            continue
        if cells.filled(texts) == 1 and not has_points:
            when = titles.named_in(text) or when
            week = label or week
            if any(dated[:2]) and date_parts.are_parts(written):
                when = calendar.date_of(written) or when
            continue
        own = calendar.date_of(written) if any(dated[:2]) else written[-1]
        when, week = own or when, label or week
        if all(is_away(texts[i]) for i in points) or (not any(names) and _adds_up(table, at)):
            continue
        stand_in = _STAND_IN.fullmatch(cells.name(names[0])) if len(names) == 1 else None
        member = stand_in["member"] if stand_in else ""
        try:
            players = _players(table, [stand_in["name"]] if stand_in else names, roster, reading)
            cells.check_players([*players, member] if member else ())
        except RowError as error:
            reading.problems.append(error.at(place))
            continue
        in_round = " ".join(cells.label(texts[i]) for i in rounds)
        yield Line(place, texts, players, title, when, week, in_round, member)


def _is_title(texts: Sequence[str]) -> bool:
    """A title has a number in it: "Doris Day" is an absent player."""
    text = titles.text_of(texts)
    return bool(re.search("[0-9]", text) and (cells.filled(texts) == 1 or titles.named_in(text)))


def _is_footer(labels: Sequence[str], reading: ParseResult) -> bool:
    if footer := next((text for text in labels if _FOOTERS.fullmatch(cells.words(text))), ""):
        reading.note(gettext_noop("The row “%(text)s” is taken for no player's."), text=footer)
    return bool(footer) or any(_SUMS.match(cells.words(text)) for text in labels)


def _adds_up(table: Table, at: int) -> bool:
    """Whether the last row is the sum of those above it."""
    if at != len(table.rows) - 1:
        return False
    last, above = table.rows[at].cells, table.rows[:at]
    return all(
        figure(last[i]) in (None, total_of(figure(row.cells[i]) for row in above))
        for i in table.having(TOTAL, ROUND, NIGHT)
    )


def _players(table: Table, names: list[str], roster: Roster, reading: ParseResult) -> list[str]:
    headings = [table.headings[index] for index in table.having(PLAYER)]
    cells.check_cells(names)
    if len(names) == 2 and is_surname(headings[0]) != is_surname(headings[1]):
        names = [" ".join(names[::-1] if is_surname(headings[0]) else names)]
    is_team = meaning_of(headings[0]).role == TEAM
    if len(names) > 1:
        players = [roster.player(name) for name in names if name] or [""]
    elif is_team or _PAIR.search(names[0]):
        players = roster.side(names)
    else:
        players = [roster.player(names[0])]
    players = list(cells.with_visitors_apart(players))
    cells.check_players(players)
    if is_team and len(players) == 1:
        _ask_about_team(players[0], reading)
    return players


def _ask_about_team(name: str, reading: ParseResult) -> None:
    asked = gettext_noop("Is “%(name)s” one player, or a team whose players are not listed?")
    options = {"players": Phrase(gettext_noop("Keep each such name as one player"))}
    options["teams"] = Phrase(gettext_noop("Leave those rows out"))
    if reading.ask("sides", Phrase(asked, name=name), options) == "teams":
        said = gettext_noop("“%(name)s” is a team, and its players are not listed.")
        raise RowError("bad_players", said, name=name)
