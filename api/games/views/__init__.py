from api.games.views.base import IF_NONE_MATCH, GameView, game_response

__all__ = ["IF_NONE_MATCH", "GameView", "game_response"]
