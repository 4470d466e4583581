"""Calls about a game's hands."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import id_from, uuid_from
from api.games.game import GameView, changes
from api.games.reading import read_said
from api.games.schemas import HAND_EXAMPLE, HandSerializer
from api.games.showing import game_answer
from euchre_league.base.problems import not_found
from euchre_league.games import services
from euchre_league.games.models import Game


class Hands(GameView):
    @changes(
        "Record the next hand",
        body=HandSerializer,
        statuses=(201, 200),
        about="A hand sent again, or by a second phone, answers 200 and records nothing.",
        example=HAND_EXAMPLE,
    )
    def post(self, request: Request, game: Game) -> Response:
        return game_answer(request, *services.record_hand(game, read_said(request), self.edit))


class OneHand(GameView):
    @changes("Correct a hand, by its number or id", body=HandSerializer, example=HAND_EXAMPLE)
    def put(self, request: Request, game: Game, hand: str) -> Response:
        game = services.correct_hand(game, _which(hand), read_said(request), self.edit)
        return game_answer(request, game)

    @changes("Remove a hand, by its number or id", about="By id, it is safe to send again.")
    def delete(self, request: Request, game: Game, hand: str) -> Response:
        return game_answer(request, services.remove_hand(game, _which(hand), self.edit))


class Insert(GameView):
    @changes(
        "Record a forgotten hand before this one",
        body=HandSerializer,
        statuses=(201, 200),
        example=HAND_EXAMPLE,
    )
    def post(self, request: Request, game: Game, hand: str) -> Response:
        done = services.insert_hand(game, _which(hand), read_said(request), self.edit)
        return game_answer(request, *done)


def _which(hand: str) -> int | UUID:
    which = id_from(hand) or uuid_from(hand)
    if which is None:
        raise not_found()
    return which
