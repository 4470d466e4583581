"""The calls about a game's hands."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import id_from, uuid_from
from api.games.serializers import DealerSerializer, GameSerializer, HandSerializer
from api.games.views.base import IF_MATCH, GameView, game_response
from api.schema import example
from euchre_league.base.exceptions import not_found
from euchre_league.games import services
from euchre_league.games.recent import keep_game
from euchre_league.games.services.hands import choose_dealer
from euchre_league.leagues.models import Role

HAND_EXAMPLE = example({"maker": 0, "alone": True, "tricks": 5})


class HandList(GameView):
    roles = {"POST": Role.SCOREKEEPER}
    body_serializers = {"POST": HandSerializer}
    takes_recent_game = True

    @extend_schema(
        summary="Record the next hand",
        description="A hand sent again, or by a second phone, answers 200 and records nothing.",
        parameters=[IF_MATCH],
        responses={201: GameSerializer, 200: GameSerializer},
        examples=HAND_EXAMPLE,
    )
    def post(self, request: Request, id: str) -> Response:
        game, is_new = services.record_hand(self.game, self.validated_body(), self.edit)
        keep_game(game)
        return game_response(request, game, is_new)


class HandDetail(GameView):
    roles = {"PUT": Role.SCOREKEEPER, "DELETE": Role.SCOREKEEPER}
    body_serializers = {"PUT": HandSerializer}

    @extend_schema(
        summary="Correct a hand, by its number or id", parameters=[IF_MATCH], examples=HAND_EXAMPLE
    )
    def put(self, request: Request, id: str, hand: str) -> Response:
        which = _number_or_id(hand)
        game = services.correct_hand(self.game, which, self.validated_body(), self.edit)
        return game_response(request, game)

    @extend_schema(
        summary="Remove a hand, by its number or id",
        description="By id, it is safe to send again.",
        parameters=[IF_MATCH],
    )
    def delete(self, request: Request, id: str, hand: str) -> Response:
        game = services.remove_hand(self.game, _number_or_id(hand), self.edit)
        return game_response(request, game)


class InsertHand(GameView):
    roles = {"POST": Role.SCOREKEEPER}
    body_serializers = {"POST": HandSerializer}

    @extend_schema(
        summary="Record a forgotten hand before this one",
        parameters=[IF_MATCH],
        responses={201: GameSerializer, 200: GameSerializer},
        examples=HAND_EXAMPLE,
    )
    def post(self, request: Request, id: str, hand: str) -> Response:
        which = _number_or_id(hand)
        game, is_new = services.insert_hand(self.game, which, self.validated_body(), self.edit)
        return game_response(request, game, is_new)


class Dealer(GameView):
    roles = {"POST": Role.SCOREKEEPER}
    body_serializers = {"POST": DealerSerializer}

    @extend_schema(
        summary="Change who deals the next hand",
        description="It becomes `next_dealer`, and the dealer of the next hand if that names none.",
        parameters=[IF_MATCH],
        examples=example({"seat": 2}),
    )
    def post(self, request: Request, id: str) -> Response:
        game = choose_dealer(self.game, self.validated_body()["seat"], self.edit)
        return game_response(request, game)


def _number_or_id(hand: str) -> int | UUID:
    which = id_from(hand) or uuid_from(hand)
    if which is None:
        raise not_found()
    return which
