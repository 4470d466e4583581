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
from euchre_league.games.history import change_in_words
from euchre_league.games.models import Change, Game
from euchre_league.games.selectors import with_players
from euchre_league.leagues.models import Key, League, LogEntry, LoggedAction, PlayerName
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
        who = str(self.key) if self.key else _("On the server, or with no key")
        return f"{who} ({self.account})" if self.account else who


def lines_for(league: League, rows: Sequence[Change | LogEntry]) -> list[Line]:
    wanted = {each.game_id for each in rows if isinstance(each, Change)}
    games = {game.pk: game for game in with_players(league.games.filter(pk__in=wanted))}
    names = _names(league, [each for each in rows if isinstance(each, LogEntry)])
    lines = []
    for row in rows:
        if isinstance(row, LogEntry):
            lines.append(_line(row, _sentence(row, names)))
        elif game := games.get(row.game_id):
            told = change_in_words(game, row)
            lines.append(_line(row, told.what, game=game, replaced=told.replaced))
    return lines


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
