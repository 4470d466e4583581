"""Queries for the organiser's pages. A row of another league is not found."""

from typing import TypeVar

from django.db.models import Model, QuerySet

from euchre_league.base.exceptions import not_found
from euchre_league.base.text import is_printable
from euchre_league.games.models import Game, Status
from euchre_league.games.selectors import with_players
from euchre_league.leagues.duplicates import with_duplicates
from euchre_league.leagues.models import Key, League, Player, PlayerName
from euchre_league.organiser.models import Merge

Row = TypeVar("Row", bound=Model)


def one_of(rows: QuerySet[Row], pk: int | str | None) -> Row:
    found = rows.filter(pk=pk).first() if is_printable(str(pk)) else None
    if found is None:
        raise not_found()
    return found


def names_of(player: Player) -> list[str]:
    """Every name that finds the player, oldest first."""
    names = PlayerName.objects.filter(player__in=with_duplicates(player)).order_by("id")
    return list(names.values_list("name", flat=True))


def other_names(league: League) -> dict[int, list[str]]:
    """Return each player's earlier and merged names, for the whole roster at once."""
    players = {player.pk: player for player in league.players.all()}
    names = PlayerName.objects.filter(league=league).order_by("id")
    found: dict[int, list[str]] = {}
    for owner, name in names.values_list("player", "name"):
        player = players.get(owner)
        while player and player.merged_into_id:
            player = players.get(player.merged_into_id)
        if player and name != player.name:
            found.setdefault(player.pk, []).append(name)
    return found


def merges_of(league: League) -> QuerySet[Merge]:
    merges = Merge.objects.filter(duplicate__league=league)
    return merges.select_related("duplicate__merged_into").order_by("-id")


def open_games(league: League) -> QuerySet[Game]:
    return league.games.filter(status=Status.PLAYING, deleted_at=None).order_by("played_at", "id")


def deleted_games(league: League) -> QuerySet[Game]:
    return league.games.filter(deleted_at__isnull=False).order_by("-deleted_at", "-id")


def live_keys(league: League) -> QuerySet[Key]:
    return league.keys.filter(revoked_at=None).order_by("created_at", "id")


def with_games(league: League, keys: list[Key]) -> list[tuple[Key, Game | None]]:
    """Each key with the game that it alone opens, if it is a game's."""
    uuids = [key.scope for key in keys if key.scope and ":" not in key.scope]
    games = {str(game.uuid): game for game in with_players(league.games.filter(uuid__in=uuids))}
    return [(key, games.get(key.scope)) for key in keys]
