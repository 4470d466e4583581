"""What the calls under `games/<id>/` share."""

from typing import Any

from django.utils.functional import cached_property
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BaseSerializer

from api.fields import uuid_from
from api.games.serializers import ConfirmQuery, GameSerializer
from api.views import BaseView
from euchre_league.base.exceptions import not_found
from euchre_league.games.models import Game
from euchre_league.games.selectors import open_game
from euchre_league.games.services import Edit
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role

IF_MATCH = OpenApiParameter("If-Match", str, "header", description="The ETag last seen.")


def game_response(request: Request, game: Game, is_new: bool = False) -> Response:
    body = GameSerializer(game, context={"request": request}).data
    return Response(body, status=201 if is_new else 200, headers={"ETag": game.etag})


class GameView(BaseView):
    """A view under `games/<id>/`. A write takes `If-Match` and `drop_later`, as `self.edit`."""

    query_serializers = dict.fromkeys(("POST", "PUT", "PATCH", "DELETE"), ConfirmQuery)
    serializer_class: type[BaseSerializer[Any]] = GameSerializer
    methods_for_deleted: tuple[str, ...] = ()  # For the others, a deleted game is not found.
    # Whether the game may come from the cache in `games.recent`. A poll's game always may.
    takes_recent_game = False

    @cached_property
    def _opened(self) -> tuple[Game, Access]:
        if (uuid := uuid_from(self.kwargs["id"])) is None:
            raise not_found()
        even_deleted = self.method in self.methods_for_deleted
        poll = self.method == "GET" and "HTTP_IF_NONE_MATCH" in self.request.META
        recent = poll or self.takes_recent_game
        return open_game(self.request, uuid, Role.WATCHER, even_deleted=even_deleted, recent=recent)

    @property
    def game(self) -> Game:
        return self._opened[0]

    @cached_property
    def access(self) -> Access:
        return self._opened[1]

    @property
    def edit(self) -> Edit:
        if_match = self.request.META.get("HTTP_IF_MATCH")
        return Edit(self.actor, if_match, self.query.get("drop_later", False))
