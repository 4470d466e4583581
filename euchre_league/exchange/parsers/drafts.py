"""What every shape of sheet says about a game: who sat where, and under which rules."""

import json
import re
from collections.abc import Sized
from typing import Any

from euchre_league.exchange.parsers import cells, dates, sides, vocabulary
from euchre_league.exchange.parsers.findings import Draft, Reading, RowError
from euchre_league.exchange.parsers.records import Record
from euchre_league.exchange.parsers.roles import STARTS, TEAMS
from scoring import VARIANTS
from scoring.phrases import all_of, gettext_noop

Players = tuple[str, ...]

# The numbers of seats and of sides that some variant is played with, the usual ones first.
TABLES = list(dict.fromkeys((each.seats, each.sides) for each in VARIANTS.values()))

_UNFINISHED = ("playing", "in progress", "en cours", "abandon", "cancel", "annul", "unfinished")
_JOINED = re.compile(r"\w (&|and|et) \w")
_VERSUS = re.compile(r" (?:vs?\.?|versus|contre) ", re.I)
_TIME_CALLED = ("time", "temps")
_OWN_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def seated(record: Record, reading: Reading | None = None) -> Players:
    """The players in seat order, from a row that names every side."""
    roster = record.layout.roster
    if not record.has("seat"):
        written = [record.filled(role) for role in TEAMS]
        return _by_sides(written if written[2] else written[:2], record, reading)
    texts = record.filled("seat")
    if len(texts) == 1 and _VERSUS.search(texts[0]):
        return _by_sides([[side] for side in _VERSUS.split(texts[0])], record, reading)
    cells.check_cells(texts)
    names = re.split("[,;/\n]", texts[0]) if len(texts) == 1 else texts
    if len(names) not in dict(TABLES):
        raise _wrong_count(len(names))
    return cells.with_visitors_apart(list(map(roster.player, names)))


def _by_sides(written: list[list[str]], record: Record, reading: Reading | None) -> Players:
    cells.check_cells([text for side in written for text in side])
    teams = list(map(record.layout.roster.side, written))
    if len(teams) > 2 and all(len(side) == 1 for side in written):
        teams = [[record.layout.roster.player(side[0])] for side in written]
    size, count = min(map(len, teams)), sum(map(len, teams))
    cells.check_no_bye([name for team in teams for name in team])
    if not size:
        raise RowError("bad_players", gettext_noop("A team is missing."))
    if size > 1 and all(_JOINED.search(name) for team in teams for name in team):
        raise _wrong_count(2 * count)
    if (size * len(teams), len(teams)) not in TABLES:
        if size > 1 or len(teams) > 2:
            raise _wrong_count(count)
        raise RowError(
            "bad_players",
            gettext_noop(
                "“%(text)s” is not two players. Write a team as “Ana & Cy”, "
                "or list its players on another sheet."
            ),
            text=cells.brief(min(teams, key=len)[0]),
        )
    for team in teams:
        if reading and len(team) > size:
            reading.report(
                record.place,
                "large_team",
                gettext_noop(
                    "“%(text)s” is more than sit at a table. %(names)s are taken to have played."
                ),
                text=cells.brief(", ".join(team)),
                names=all_of(list(map(cells.brief, team[:size]))),
            )
    return cells.with_visitors_apart([team[at] for at in range(size) for team in teams])


def _wrong_count(count: int) -> RowError:
    said = gettext_noop("This row names %(count)s players, and no variant here is played so.")
    return RowError("bad_players", said, count=count)


def sides_at(table: Sized) -> int:
    """The number of sides that so many players usually make."""
    return next((count for seats, count in TABLES if seats == len(table)), TABLES[0][1])


def side_named(text: str, record: Record, players: Players) -> int | None:
    """The side meant by "Team 2", "Red", a team's name or its players' names."""
    seats = [cells.fold(player) for player in players]
    names = map(cells.fold, record.layout.roster.side([text]))
    named = {seats.index(name) % sides_at(players) for name in names if name in seats}
    if named:
        return named.pop() if len(named) == 1 else None
    heading = vocabulary.parse(cells.label(text) if cells.number(text) else text)
    if not heading.has <= {"team", "lettered"}:
        heading = heading._replace(numbers=())
    labels = [*record.side_labels, *[frozenset[str]()] * len(players)][: sides_at(players)]
    return sides.side_of(heading, labels)


def start_draft(record: Record, players: Players, reading: Reading) -> Draft:
    """A game with all that a row says of it, other than its scores."""
    cells.check_players(players)
    day = record.when or record.title.day
    when = f"{dates.day_part(day)} {record['time']}" if day and record["time"] else day
    draft = Draft(record.place, players, when, record.title, titled=not record.when)
    draft.labels, draft.counts = record.labels(), not cells.is_no(record["counts"])
    draft.id = next(filter(_OWN_ID.match, record.each("id") + record.each("game")), "")
    if status := cells.words(record["status"]):
        if status.startswith(_UNFINISHED):
            raise RowError(
                "unfinished",
                gettext_noop("This game is marked “%(text)s”."),
                text=cells.brief(record["status"]),
            )
        draft.time_called = any(word in status for word in _TIME_CALLED)
    draft.variant = vocabulary.variant_in(record["variant"])
    if not draft.variant and cells.words(record["variant"]) not in ("", "euchre"):
        template = gettext_noop("“%(text)s” is not a variant. The game is read as the others are.")
        reading.report(record.place, "bad_rules", template, text=cells.brief(record["variant"]))
    draft.options = _options(record["rules"], record["target"], record["hand_limit"])
    if record["start1"] or record["start2"]:
        starts = STARTS[: sides_at(players)]
        draft.start = tuple(cells.score(record[role] or "0") for role in starts)
    return draft


@cells.remembered
def _options(rules: str, target: str, hands: str) -> dict[str, Any] | None:
    try:
        options = json.loads(rules) if rules.startswith("{") else {}
    except (ValueError, RecursionError):
        raise RowError("bad_rules", gettext_noop("The house rules are not valid JSON.")) from None
    length = {"target": target, "hands": hands}
    return options | {name: cells.score(text) for name, text in length.items() if text} or None
