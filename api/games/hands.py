"""Calls about a game's hands."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import Strict, Whole, id_from, uuid_from
from api.games.game import GameView, changes
from api.games.reading import read_said
from api.games.schemas import HAND_EXAMPLE, HandSerializer
from api.games.showing import game_answer
from euchre_league.base.exceptions import not_found
from euchre_league.games import services
from euchre_league.games.models import Game
from euchre_league.games.services.hands import choose_dealer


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


class DealerSerializer(Strict):
    seat = Whole(min_value=0, help_text="Who deals the next hand.")


class Dealer(GameView):
    @changes(
        "Change who deals the next hand",
        body=DealerSerializer,
        about="It becomes `next_dealer`, and the dealer of the next hand if that names none.",
        example={"seat": 2},
    )
    def post(self, request: Request, game: Game) -> Response:
        seat = self.read(DealerSerializer)["seat"]
        return game_answer(request, choose_dealer(game, seat, self.edit))


def _which(hand: str) -> int | UUID:
    which = id_from(hand) or uuid_from(hand)
    if which is None:
        raise not_found()
    return which
