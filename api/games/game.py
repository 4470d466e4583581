"""Only until the other areas are converted."""

from typing import Any

from api.calls import View
from api.fields import uuid_from
from api.games.serializers import ConfirmQuery
from api.games.views import IF_NONE_MATCH as IF_NONE_MATCH
from euchre_league.base.exceptions import not_found
from euchre_league.games.selectors import open_game

Confirm = ConfirmQuery


class GameView(View):
    def open(self, role: Any, path: dict[str, Any]) -> Any:
        if (uuid := uuid_from(path.pop("id"))) is None:
            raise not_found()
        game, access = open_game(self.plain_request, uuid, role)
        return access, (game,)
