"""Keeps `Game.unconfirmed`, which holds a game out of the league, in step with a night's tables."""

from django.db.models import QuerySet

from euchre_league.events.models import Night, Table
from euchre_league.games.models import Game, Status
from euchre_league.games.services import touch_games


def is_typed(game: Game) -> bool:
    """Whether a game is only a final score or a winner, with no hands."""
    return game.said.final is not None or game.said.winner is not None


def awaits_confirmation(night: Night, table: Table, game: Game) -> bool:
    return night.confirm_scores and game.status == Status.FINISHED and not table.confirms(game)


def mark_unconfirmed(night: Night, tables: QuerySet[Table] | None = None) -> None:
    """Set or clear the flag on these tables' games, or all the night's. Hold the league's lock."""
    tables = Table.objects.filter(round__night=night) if tables is None else tables
    wrong: dict[bool, list[int]] = {}
    for table in tables.select_related("game").defer("game__hands"):
        waits = awaits_confirmation(night, table, table.game)
        if waits != table.game.unconfirmed:
            wrong.setdefault(waits, []).append(table.game_id)
    for waits, ids in wrong.items():
        touch_games(night.league_id, Game.objects.filter(pk__in=ids), unconfirmed=waits)
