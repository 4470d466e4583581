"""An evening: a game and the rematches that follow it."""

from collections.abc import Sequence
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation

from euchre_league.base.text import match_form
from euchre_league.games.models import EVENING_GAMES, Game, unnamed
from euchre_league.games.selectors import find_game, with_players
from euchre_league.leagues import keyring
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role


def rematch_of(game: Game) -> Game | None:
    """The game's rematch, unless that has been deleted, or is in another league."""
    found = find_game(game.rematch) if game.rematch else None
    follows = found and not found.deleted_at and found.previous == game.uuid
    return found if found and follows and found.league_id == game.league_id else None


def games_before(request: HttpRequest, game: Game, role: Role) -> list[Game]:
    """The evening's earlier games that the request may open in this role, first to last."""
    if not game.earlier_games:
        return []
    order = [UUID(each) for each in game.earlier_games]
    found = Game.objects.filter(uuid__in=order, league=game.league, deleted_at=None)
    games = sorted(found, key=lambda each: order.index(each.uuid))
    if not Access(request, game.league).allows(role):
        roles = Role.values[Role.values.index(role) :]
        opened = {
            key.scope
            for key in keyring.keys_of(request, game.earlier_games)
            if key.league_id == game.league_id and key.role in roles and not key.revoked_at
        }
        games = [each for each in games if opened.intersection(each.scopes)]
    return with_players(games)


def whole_evening(request: HttpRequest, game: Game) -> list[Game]:
    """The game, with those before and after it that the request may score, first to last."""
    later: list[Game] = []
    last = game
    while len(later) < EVENING_GAMES and (found := rematch_of(last)):
        later.append(last := found)
    return [*games_before(request, game, Role.SCOREKEEPER), game, *with_players(later)]


def other_names(game: Game, evening: Sequence[Game]) -> list[str]:
    """The names of all in the evening who didn't start this game."""
    names = {match_form(name): name for name in game.names}
    for each in evening:
        for name in (*each.names, *(player.name for player in each.substitutes if player.name)):
            names.setdefault(match_form(name), name)
    return [name for name in names.values() if name not in game.names]


def is_unnamed(name: str) -> bool:
    """Whether a name only stands in for one, as "Player 2" does, in any language."""
    number = name.rpartition(" ")[2]
    for language, _title in settings.LANGUAGES if number.isdecimal() else ():
        with translation.override(language):
            if name == unnamed(int(number) - 1):
                return True
    return False
