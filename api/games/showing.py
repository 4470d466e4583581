"""Only until the other areas are converted."""

from api.games.views import game_response

game_answer = game_response
