"""Quick games, which have no league and a key of their own."""

import hashlib

from django.db import transaction
from django.http import HttpRequest
from django.utils.crypto import constant_time_compare

from euchre_league.base import rate_limits
from euchre_league.games.models import Game
from euchre_league.games.services.create import NewGame, draft_game, game_key, store_once
from euchre_league.leagues.access import Access, Actor, require_sign_up
from euchre_league.leagues.models import Key, Role

SHORTEST_SECRET, LONGEST_SECRET = 16, 200


def start_quick_game(
    request: HttpRequest, new: NewGame, secret: str = ""
) -> tuple[Game, Key | None, bool]:
    """Store a quick game. Returns it, its scorekeeper's key, and whether it is new.

    A watcher knows the id, and could send the same request. So a retry gets the key only with the
    first request's `secret`, and only until the game is in a league, where keys can be revoked.
    """
    require_sign_up(request, Role.SCOREKEEPER)
    rate_limits.QUICK_GAMES.spend(request)
    draft = draft_game(None, new)
    given = draft.game.secret_hash = secret and hashlib.sha256(secret.encode()).hexdigest()
    with transaction.atomic():
        game, is_new = store_once(None, draft, Actor())
        made_it = given and constant_time_compare(given, game.secret_hash)
        if is_new or (made_it and game.league is None):
            return game, game_key(game, Role.SCOREKEEPER, None), is_new
    access = Access(request, game.league, str(game.uuid))
    if game.league:
        access.require(Role.WATCHER)
    # The caller's own key may open a whole league, and is then not the one to show.
    return game, game_key(game, Role.SCOREKEEPER, access.key) if access.can_score else None, False
