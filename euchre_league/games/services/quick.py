"""Quick games, which have no league and a key of their own."""

from datetime import timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from euchre_league.base import limits
from euchre_league.games.models import Game
from euchre_league.games.services.starting import NewGame, draft_game, game_key, store_once
from euchre_league.leagues.access import Access, Actor, require_sign_up
from euchre_league.leagues.models import Key, Role

RETRY_WITHIN = timedelta(minutes=10)


def start_quick_game(request: HttpRequest, new: NewGame) -> tuple[Game, Key | None, bool]:
    """Returns the game, its scorekeeper's key, and whether it is new.

    A watcher knows the id, and could send the same request. So a retry gets the key only while
    the first answer may still be the one that was lost.
    """
    require_sign_up(request, Role.SCOREKEEPER)
    limits.QUICK_GAMES.spend(request)
    draft = draft_game(None, new)
    with transaction.atomic():
        game, is_new = store_once(None, draft, Actor())
        untouched = game.version == 1 and timezone.now() - game.created_at < RETRY_WITHIN
        if untouched:
            return game, game_key(game, Role.SCOREKEEPER), is_new
    access = Access(request, game.league, str(game.uuid))
    if game.league:
        access.require(Role.WATCHER)
    return game, access.key if access.can_score else None, False
