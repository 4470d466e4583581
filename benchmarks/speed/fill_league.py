"""Fills a league with history, through the services. It runs inside a server's settings."""

from datetime import date, datetime, timedelta
from random import Random

from django.utils import timezone

from benchmarks.phone import some_game
from euchre_league.games.services import NewGame, draft_game, store_games
from euchre_league.games.services.create import Draft
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League
from euchre_league.organiser.services.seasons import add_season

HANDS_A_YEAR = 100_000
BATCH = 500


def fill(slug: str, hands: int) -> None:
    """Add games of 200 players at a fixed pace, so that a larger league is an older one."""
    league, rng, now = League.objects.get(slug=slug), Random(hands), timezone.now()
    for year in range(_moment(now, hands).year, now.year + 1):
        add_season(league, Actor(), str(year), date(year, 1, 1), date(year, 12, 31))
    while hands > 0:
        drafts: list[Draft] = []
        while hands > 0 and len(drafts) < BATCH:
            game, players = some_game(rng)
            drafts.append(draft_game(league, NewGame(game, players, _moment(now, hands))))
            hands -= len(game.hands)
        store_games(league, drafts, Actor())


def _moment(now: datetime, hands_to_go: int) -> datetime:
    return now - timedelta(days=365 * hands_to_go / HANDS_A_YEAR)
