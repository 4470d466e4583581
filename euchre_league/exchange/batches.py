"""Iterates over many games with little memory, and with no transaction held open."""

from collections.abc import Iterator

from django.db.models import QuerySet

from euchre_league.games.models import Game
from euchre_league.games.selectors import with_players

GAMES_A_QUERY = 200


def in_order_of_play(games: QuerySet[Game]) -> Iterator[list[Game]]:
    """The ids are read first, so that a game whose date changes meanwhile still comes once."""
    ids = list(games.order_by("played_at", "id").values_list("pk", flat=True))
    for start in range(0, len(ids), GAMES_A_QUERY):
        some = Game.objects.filter(pk__in=ids[start : start + GAMES_A_QUERY])
        # One that has no seats went meanwhile, with the import that brought it.
        yield [game for game in with_players(some.order_by("played_at", "id")) if game.players]
