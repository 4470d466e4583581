"""The calls that give a seat to another player in mid-game, and take that back."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import id_from
from api.games.serializers import GameSerializer, NewSubstitutionSerializer
from api.games.views.base import IF_MATCH, GameView, game_response
from api.schema import example
from euchre_league.base.exceptions import not_found
from euchre_league.games import services
from euchre_league.leagues.models import Role


class SubstitutionList(GameView):
    roles = {"POST": Role.SCOREKEEPER}
    body_serializers = {"POST": NewSubstitutionSerializer}

    @extend_schema(
        summary="Give a seat to another player, from a hand on",
        description="If the player has the seat by then, it answers 200 and changes nothing.",
        parameters=[IF_MATCH],
        responses={201: GameSerializer, 200: GameSerializer},
        examples=example({"seat": 1, "player": "Joe", "from_hand": 3}),
    )
    def post(self, request: Request, id: str) -> Response:
        body = self.validated_body()
        game, is_new = services.substitute(
            self.game, body["seat"], body["player"], self.edit, body.get("from_hand")
        )
        return game_response(request, game, is_new)


class SubstitutionDetail(GameView):
    roles = {"DELETE": Role.SCOREKEEPER}

    @extend_schema(
        summary="Take back a substitution, by its seat and its first hand",
        description="It is safe to send again.",
        parameters=[IF_MATCH],
    )
    def delete(self, request: Request, id: str, seat: str, from_hand: str) -> Response:
        seat_number, hand_number = id_from(seat), id_from(from_hand)
        if seat_number is None or hand_number is None:
            raise not_found()
        game = services.remove_substitution(self.game, seat_number, hand_number, self.edit)
        return game_response(request, game)
