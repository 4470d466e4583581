"""The leagues and games that a phone's keys lead to."""

from uuid import UUID

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from euchre_league.base.text import alphabetical
from euchre_league.games.models import Game, Status
from euchre_league.games.selectors import with_players
from euchre_league.leagues import keyring, remembered
from euchre_league.leagues.models import Key, League, Role, Visibility

MOST_LISTED = 12
MOST_KEYS = 500


def live_keys(request: HttpRequest) -> list[Key]:
    """The keys to whole leagues first, so that years of quick games never crowd them out."""
    keys = _held(request).select_related("league").order_by("-created_at")
    return [*keys.filter(scope="")[:MOST_KEYS], *keys.exclude(scope="")[:MOST_KEYS]]


def every_game(request: HttpRequest) -> QuerySet[Game]:
    """All the games that the phone's keys open one by one, latest first."""
    scopes = _held(request).values_list("scope", flat=True)
    games = Game.objects.filter(uuid__in=set(filter(None, map(_game_of, scopes))), deleted_at=None)
    return games.select_related("league").order_by("-played_at", "-id")


def _held(request: HttpRequest) -> QuerySet[Key]:
    held = keyring.held_by(request).values("key")
    return Key.objects.filter(pk__in=held, revoked_at=None, league__deleted_at=None)


def leagues_of(keys: list[Key], *, to_score: bool = False) -> list[League]:
    leagues = {
        key.league
        for key in keys
        if key.league and not key.scope and not (to_score and key.role == Role.WATCHER)
    }
    return sorted(leagues, key=lambda league: alphabetical(league.name))


def remembered_leagues(request: HttpRequest) -> list[League]:
    """The leagues that the phone has opened, and may still open with no key."""
    opened = League.objects.filter(slug__in=remembered.leagues_in(request), deleted_at=None)
    return list(opened.exclude(visibility=Visibility.PRIVATE))


def games_of(keys: list[Key]) -> list[Game]:
    """The games that these keys open one by one, and those in play in leagues that they score."""
    own = Q(uuid__in=[uuid for key in keys if (uuid := _game_of(key.scope))])
    in_play = Q(league__in=leagues_of(keys, to_score=True), status=Status.PLAYING)
    games = Game.objects.filter(deleted_at=None).select_related("league").order_by("-updated_at")
    found = {*games.filter(own)[:MOST_LISTED], *games.filter(in_play)[: MOST_LISTED // 2]}
    return with_players(sorted(found, key=lambda game: game.updated_at, reverse=True))


def _game_of(scope: str) -> UUID | None:
    try:
        return UUID(scope)
    except ValueError:
        return None
