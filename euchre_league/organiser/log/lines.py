"""Turns log rows into sentences. The rows hold ids, so the names shown are today's."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.dates import date_format
from euchre_league.exchange.models import Import
from euchre_league.games.history import change_in_words
from euchre_league.games.models import Change, Game
from euchre_league.games.selectors import with_players
from euchre_league.leagues.models import Key, League, LogEntry, LoggedAction, PlayerName
from euchre_league.organiser.log.imports import import_in_words
from euchre_league.organiser.log.rankings import before_and_after
from euchre_league.organiser.log.sentences import SENTENCES
from euchre_league.teams.models import Team


@dataclass(frozen=True)
class Line:
    at: datetime
    action: str
    key: Key | None
    account: str
    text: str
    game: Game | None = None
    replaced: Sequence[str] = ()

    @property
    def day(self) -> date:
        return timezone.localdate(self.at)

    @property
    def by(self) -> str:
        """The key's name, and the account's if one was signed in."""
        who = str(self.key) if self.key else _("On the server, or with no link")
        return f"{who} ({self.account})" if self.account else who


def lines_for(league: League, rows: Sequence[Change | LogEntry]) -> list[Line]:
    wanted = {each.game_id for each in rows if isinstance(each, Change)}
    games = {game.pk: game for game in with_players(league.games.filter(pk__in=wanted))}
    entries = [each for each in rows if isinstance(each, LogEntry)]
    names, imports = _names(league, entries), _imports(league, entries)
    lines = []
    for row in rows:
        if isinstance(row, LogEntry):
            lines.append(_entry_line(row, _sentence(row, names), imports.get(row.pk)))
        elif game := games.get(row.game_id):
            told = change_in_words(game, row)
            lines.append(_line(row, told.what, game=game, replaced=told.replaced))
    return lines


def _entry_line(entry: LogEntry, sentence: str, made: Import | None) -> Line:
    if made:
        return _line(entry, import_in_words(entry, made))
    if entry.action.endswith("ranking_changed") and (rankings := before_and_after(entry)):
        before, after = rankings
        told = [sentence, _("Now: %(ranking)s") % {"ranking": after}]
        if entry.details.get("past_seasons"):
            told.append(_("Seasons that have ended are ranked this way too."))
        return _line(entry, " ".join(told), replaced=[before] if before != after else [])
    return _line(entry, sentence)


def _imports(league: League, entries: list[LogEntry]) -> dict[int, Import | None]:
    """By entry, the import that it is about."""
    about = (each for each in entries if each.action in ("imported", "import_undone"))
    uuids = {each.pk: each.details.get("id") for each in about}
    rows = league.imports.filter(uuid__in=[*filter(None, uuids.values())]).defer("added")
    found = {str(each.uuid): each for each in rows}
    return {pk: found.get(uuid) for pk, uuid in uuids.items()}


def _line(row: LoggedAction, text: str, **more: Any) -> Line:
    return Line(row.at, row.action, row.key, row.user.username if row.user else "", text, **more)


def _names(league: League, entries: list[LogEntry]) -> dict[str, dict[str, str]]:
    """For each detail that is an id, the names of the rows that these entries mean."""
    old_names = PlayerName.objects.filter(league=league)
    tables: dict[str, QuerySet[Any]] = {
        "player": league.players.all(),
        "kept": league.players.all(),
        "was": old_names,
        "now": old_names,
        "season": league.seasons.all(),
        "key": league.keys.all(),
        "night": league.nights.all(),
        "competition": league.competitions.all(),
        "team": Team.objects.filter(competition__league=league),
    }
    found = {}
    for detail, rows in tables.items():
        ids = {each.details[detail] for each in entries if each.details.get(detail)}
        found[detail] = {str(row.pk): str(row) for row in rows.filter(pk__in=ids)}
    return found


def _sentence(entry: LogEntry, names: dict[str, dict[str, str]]) -> str:
    gone = _("(no longer known)")
    words: dict[str, object] = defaultdict(lambda: gone)
    for detail, value in entry.details.items():
        if detail in names:
            words[detail] = names[detail].get(str(value), gone)
        elif detail in ("first", "last"):
            words[detail] = date_format(date.fromisoformat(value))
        else:
            words[detail] = value
    if entry.action not in SENTENCES:
        return f"{entry.action.replace('_', ' ').capitalize()}."
    return str(SENTENCES[entry.action]) % words
