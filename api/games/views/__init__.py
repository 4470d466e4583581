from api.games.views.base import GameView, game_response

__all__ = ["GameView", "game_response"]
