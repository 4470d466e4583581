"""Asks about rows that read as games but may be none: forfeits, and a result sent twice."""

import re
from collections.abc import Hashable
from datetime import datetime, timedelta

from euchre_league.exchange.parsers import cells, fingerprints
from euchre_league.exchange.parsers.records import Record
from euchre_league.exchange.parsers.results import ParsedGame, ParseResult, RowError
from euchre_league.exchange.parsers.roles import IGNORE
from scoring.phrases import Phrase, gettext_noop

_NOT_PLAYED = re.compile(
    r"\b(forfeit(s|ed)?|forfait|walk ?over|no ?show|not played|did(n t| not) play|cancell?ed"
    r"|annulee?|(pas|non) jouee?)\b"
)
_SHORTEST_GAME = timedelta(minutes=5)


def check_played(record: Record, reading: ParseResult) -> None:
    """Refuses a row whose remarks say that it wasn't played, unless the organiser keeps those."""
    remarks = record.filled(IGNORE) + record.filled("status")
    remark = next((text for text in remarks if _NOT_PLAYED.search(cells.words(text[:200]))), None)
    if remark is None:
        return
    said = cells.brief(remark)
    asked = Phrase(gettext_noop("A row says “%(text)s”. Do such rows count as games?"), text=said)
    options = {
        "leave_out": Phrase(gettext_noop("No, leave them out")),
        "keep": Phrase(gettext_noop("Yes, with the scores as written")),
    }
    if reading.ask("forfeits", asked, options) == "leave_out":
        raise RowError("unfinished", gettext_noop("This game is marked “%(text)s”."), text=said)


def without_second_reports(games: list[ParsedGame], reading: ParseResult) -> list[ParsedGame]:
    """Drops a result that repeats one of minutes before, as when both sides fill in a form."""
    kept = []
    last: dict[Hashable, ParsedGame] = {}
    for game in games:
        result = fingerprints.result_of(game.players, game.scores) if game.scores else game.mark
        key = result, game.labels
        if key in last and _is_minutes_after(game, last[key]) and _count_once(game, reading):
            template = gettext_noop("This row reports the game of row %(row)s again.")
            reading.leave_out(game.place, "sent_twice", template, row=last[key].place.row)
        else:
            last[key] = game
            kept.append(game)
    return kept


def _is_minutes_after(game: ParsedGame, earlier: ParsedGame) -> bool:
    """Equal times don't count: a sheet may give a whole evening its starting time."""
    now, before = game.played, earlier.played
    if game.id or not isinstance(now, datetime) or not isinstance(before, datetime):
        return False
    comparable = (now.tzinfo is None) == (before.tzinfo is None)
    return comparable and timedelta() < abs(now - before) < _SHORTEST_GAME


def _count_once(game: ParsedGame, reading: ParseResult) -> bool:
    asked = gettext_noop(
        "Row %(row)s has the players and the score of a row sent minutes before. "
        "Are such rows one game?"
    )
    options = {
        "one": Phrase(gettext_noop("Yes, one game that was sent twice")),
        "two": Phrase(gettext_noop("No, two games")),
    }
    return reading.ask("sent_twice", Phrase(asked, row=game.place.row), options) == "one"
