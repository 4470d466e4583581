"""The games that this process lately polled or added a hand to.

Reading a game's state costs a sixth of reading the game, its league and its players. Requests
share these objects, so nothing may change one: the services work on copies.
"""

from uuid import UUID

from euchre_league.games.models import Game

MOST_GAMES = 256
# All that shows a change to a game's answer, or to who may watch or score it.
GAME_STATE = ("version", "updated_at", "source")
LEAGUE_STATE = ("roster_version", "visibility", "time_zone", "deleted_at")

_STATES = Game.objects.values_list(*GAME_STATE, *(f"league__{name}" for name in LEAGUE_STATE))
_games: dict[UUID, Game] = {}


def recent_game(uuid: UUID) -> Game | None:
    """The game as it was kept, if the database shows no change to it since."""
    game = _games.get(uuid)
    return game if game and _state_of(game) in _STATES.filter(pk=game.pk) else None


def keep_game(game: Game) -> None:
    if len(_games) >= MOST_GAMES:
        _games.clear()
    _games[game.uuid] = game


def _state_of(game: Game) -> tuple[object, ...]:
    of_league = (getattr(game.league, name, None) for name in LEAGUE_STATE)
    return *(getattr(game, name) for name in GAME_STATE), *of_league
