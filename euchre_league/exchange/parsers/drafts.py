"""Reads what every shape of sheet says about a game: its seating and its rules."""

import json
import re
from typing import Any

from euchre_league.exchange.parsers import (
    cells,
    dates,
    sides,
    table_sizes,
    variant_names,
    vocabulary,
)
from euchre_league.exchange.parsers.records import Record
from euchre_league.exchange.parsers.results import Draft, ParseResult, RowError, Substitute
from euchre_league.exchange.parsers.roles import POINTS, SCORES, STARTS, TEAMS, TRICKS
from euchre_league.exchange.parsers.table_sizes import Seating, rules_at, wrong_count
from scoring.phrases import gettext_noop

_UNFINISHED = ("playing", "in progress", "en cours", "abandon", "cancel", "annul", "unfinished")
_JOINED = re.compile(r"\w (&|and|et) \w")
_TIME_CALLED = ("time", "temps")
_OWN_ID = re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")


def seated(record: Record, reading: ParseResult | None = None) -> Seating:
    """The players in seat order, from a row that names every side."""
    roster = record.layout.roster
    if not record.has("seat"):
        written = [record.filled(role) for role in TEAMS if role in record.places]
        while len(written) > 2 and not written[-1]:
            written.pop()
        return _by_sides(written, record, reading)
    texts = record.filled("seat")
    if len(texts) == 1 and cells.VERSUS.search(texts[0]):
        return _by_sides([[side] for side in cells.VERSUS.split(texts[0])], record, reading)
    cells.check_cells(texts)
    names = re.split("[,;/\n]", texts[0]) if len(texts) == 1 else texts
    if not rules_at(len(names)):
        raise wrong_count(len(names))
    players = cells.with_visitors_apart(list(map(roster.player, names)))
    return Seating(players, _sides_scored(record, len(players)))


def _sides_scored(record: Record, seats: int) -> int:
    """The number of sides that a row has figures for, or else that so many usually make."""
    counts = [len(cells.score_line(record["scores"]) or ())]
    if not record.has("caller") and not record.has("hand"):
        counts.append(sum(bool(record[role]) for role in SCORES))
    counts += [sum(map(record.has, family)) for family in (SCORES, POINTS, TRICKS)]
    fitting = (count for count in counts if count > 1 and rules_at(seats, count))
    return next(fitting, None) or table_sizes.usual_sides(seats)


def _by_sides(written: list[list[str]], record: Record, reading: ParseResult | None) -> Seating:
    cells.check_cells([text for side in written for text in side])
    roster = record.layout.roster
    teams = list(map(roster.side, written))
    size = min(map(len, teams))
    # In our own tables, and where each plays alone, a cell such as "Bo & Co" is one player.
    is_own = bool(_own_id(record))
    if is_own or (size == 1 and (len(teams) > 2 or record["variant"])):
        teams = [list(map(roster.player, side)) for side in written]
        size = min(map(len, teams))
    count = sum(map(len, teams))
    cells.check_no_bye([name for team in teams for name in team])
    if not size:
        raise RowError("bad_players", gettext_noop("A team is missing."))
    if size > 1 and not is_own and all(_JOINED.search(name) for team in teams for name in team):
        raise wrong_count(2 * count)
    if size == 1 and count > len(teams):
        raise table_sizes.not_a_team(min(teams, key=len)[0])
    if not rules_at(size * len(teams), len(teams)):
        raise wrong_count(count)
    large = [team for team in teams if len(team) > size]
    for team in large:
        if reading:
            table_sizes.report_large_team(team, size, record.place, reading)
    players = cells.with_visitors_apart([team[at] for at in range(size) for team in teams])
    return Seating(players, len(teams), tuple(frozenset(map(cells.fold, each)) for each in large))


def _own_id(record: Record) -> str:
    """The game's id, if this is a row of one of our own tables."""
    return next(filter(_OWN_ID.match, record.each("id") + record.each("game")), "")


def side_named(text: str, record: Record, draft: Draft) -> int | None:
    """The side meant by "Team 2", "Red", a team's name or its players' names."""
    seats = [cells.fold(player) for player in draft.players]
    names = map(cells.fold, record.layout.roster.side([text]))
    named = {seats.index(name) % draft.sides for name in names if name in seats}
    if named:
        return named.pop() if len(named) == 1 else None
    heading = vocabulary.parse(cells.label(text) if cells.number(text) else text)
    if not heading.has <= {"team", "lettered"}:
        heading = heading._replace(numbers=())
    labels = [*record.side_labels, *[frozenset[str]()] * draft.sides][: draft.sides]
    return sides.side_of(heading, labels)


def start_draft(record: Record, seating: Seating, reading: ParseResult) -> Draft:
    """A game with all that a row says of it, other than its scores."""
    cells.check_players(seating.players)
    day = record.when or record.title.day
    when = f"{dates.day_part(day)} {record['time']}" if day and record["time"] else day
    draft = Draft(record.place, seating.players, seating.sides, when, record.title)
    draft.titled, draft.large_teams = not record.when, seating.large_teams
    draft.by_player = record.headed("team1", "player") or record.has("own_score")
    draft.unchecked = cells.yes(record["unchecked"])
    draft.labels, draft.counts = record.labels(), not cells.is_no(record["counts"])
    draft.id = _own_id(record)
    if status := cells.words(record["status"]):
        if status.startswith(_UNFINISHED):
            raise RowError(
                "unfinished",
                gettext_noop("This game is marked “%(text)s”."),
                text=cells.brief(record["status"]),
            )
        draft.time_called = any(word in status for word in _TIME_CALLED)
    draft.variant = variant_names.in_cell(record["variant"])
    if not draft.variant and cells.words(record["variant"]) not in ("", "euchre"):
        template = gettext_noop(
            "“%(text)s” is not a kind of euchre. The game is read as the others are."
        )
        reading.report(record.place, "bad_rules", template, text=cells.brief(record["variant"]))
    draft.options = _options(record["rules"], record["target"], record["hand_limit"])
    if record["start1"] or record["start2"]:
        starts = STARTS[: draft.sides]
        draft.start = tuple(cells.score(record[role] or "0") for role in starts)
    return draft


def substitutes_in(text: str, seats: int) -> list[Substitute]:
    """Those of a cell that our own table of hands wrote."""
    try:
        listed = [Substitute(**each) for each in json.loads(text)] if text[:1] == "[" else []
    except (ValueError, TypeError, RecursionError):
        listed = None
    if listed is None or not all(
        list(map(type, each)) == [int, int, str, str] and each.seat in range(seats)
        for each in listed
    ):
        raise RowError("bad_substitution", gettext_noop("The substitutions can't be read."))
    for each in listed:
        cells.check_players([each.player])
        cells.check_players([each.starter])
    return listed


@cells.cached
def _options(rules: str, target: str, hands: str) -> dict[str, Any] | None:
    try:
        options = json.loads(rules) if rules.startswith("{") else {}
    except (ValueError, RecursionError):
        raise RowError("bad_rules", gettext_noop("The house rules are not valid JSON.")) from None
    length = {"target": target, "hands": hands}
    return options | {name: cells.score(text) for name, text in length.items() if text} or None
