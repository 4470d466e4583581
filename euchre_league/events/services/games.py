"""Creates the games of a round's tables."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import Max
from django.utils import timezone

import scoring
from euchre_league.events.hall import SeatedRound
from euchre_league.events.models import Night, Round, Table
from euchre_league.events.services.locks import LockedNight
from euchre_league.games.services import NewGame, draft_game, store_games
from euchre_league.leagues.access import Actor


def create_games(
    locked: LockedNight, row: Round, tables: Sequence[int], last: SeatedRound | None, actor: Actor
) -> None:
    """Create a game for each of these tables of a round. `last` is the round before it."""
    night = locked.night
    played_at, drafts = _time_of(night, last), []
    # Otherwise a version seen before the round was taken back would match a new game's.
    taken_back = night.taken_back_games.filter(round=row.number).aggregate(Max("version"))
    for table in tables:
        seats = row.seats[table - 1]
        new = NewGame(
            scoring.Game(night.rules_at(len(seats))),
            [person.pk for each in seats if (person := locked.attendees[each].person)],
            played_at,
            source=night.scope_of(table),
            counts=night.counts,
        )
        drafts.append(draft_game(night.league, new))
        drafts[-1].game.version += taken_back["version__max"] or 0
    games = store_games(night.league, drafts, actor)
    Table.objects.bulk_create(
        Table(round=row, number=table, game=game) for table, game in zip(tables, games, strict=True)
    )


def _time_of(night: Night, last: SeatedRound | None) -> datetime:
    """Return a time for a round's games that is on the night's day and after the last round's.

    A night that is played before its day has games of today, as none may end in the future.
    """
    now, noon = timezone.now(), night.league.noon_of(night.day)
    before = [table.row.game.played_at for table in (last.tables if last else []) if table.row]
    if night.league.day_of(now) <= night.day:
        return now
    return max(before) + timedelta(milliseconds=1) if before else noon
