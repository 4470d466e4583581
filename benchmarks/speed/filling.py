"""Fills a league with history, through the services. It runs inside a server's settings."""

from datetime import timedelta
from random import Random

from django.utils import timezone

from benchmarks.phone import some_game
from euchre_league.games.services import NewGame, draft_game, store_games
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League

HANDS_A_YEAR = 100_000
BATCH = 500


def fill(slug: str, hands: int) -> None:
    """The same 200 players at the same pace, so that a larger league is an older one."""
    league, rng, now = League.objects.get(slug=slug), Random(hands), timezone.now()
    while hands > 0:
        drafts = []
        while hands > 0 and len(drafts) < BATCH:
            game, players = some_game(rng)
            played_at = now - timedelta(days=365 * hands / HANDS_A_YEAR)
            drafts.append(draft_game(league, NewGame(game, players, played_at)))
            hands -= len(game.hands)
        store_games(league, drafts, Actor())
