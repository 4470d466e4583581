"""A game's odds."""

from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, FloatField, ListField

from api.calls import call
from api.fields import Strict, Whole
from api.games.game import GameView
from api.standings.serializers.common import Serializer
from euchre_league.base import rate_limits
from euchre_league.games.models import Game
from euchre_league.leagues.models import Role
from euchre_league.standings.selectors.odds import odds_of
from scoring.odds import Odds

PATIENCE_SECONDS = 0.25
DIGITS = 4


class OddsQuery(Strict):
    along = BooleanField(default=False, help_text="Also give the odds at every earlier score.")


class ChancesSerializer(Serializer):
    odds = ListField(
        child=FloatField(),
        allow_null=True,
        help_text="Each side's chance to win. Null while pending, for an abandoned game, "
        "and for one that is too long to work out.",
    )
    tie = FloatField(allow_null=True)


class GameOddsSerializer(ChancesSerializer):
    hands = Whole(help_text="How many hands the game had when these were worked out.")
    pending = BooleanField(help_text="True while they are being worked out. Ask again shortly.")
    along = ChancesSerializer(
        many=True, required=False, help_text="Before the first hand, and after each."
    )


class GameOdds(GameView):
    @call(
        "Read a game's odds",
        key=Role.WATCHER,
        query=OddsQuery,
        answer=GameOddsSerializer,
        about="From the score, the dealer and the rules, with the sides taken to be equally good.",
    )
    def get(self, request: Request, game: Game) -> Response:
        rate_limits.ODDS.spend(self.plain_request)
        along = self.query["along"]
        found, pending = odds_of(game, PATIENCE_SECONDS, along=along)
        body = {"hands": len(game.hands), "pending": pending, **_chances(found[-1])}
        return Response(body | ({"along": [*map(_chances, found)]} if along else {}))


def _chances(odds: Odds | None) -> dict[str, Any]:
    return {
        "odds": odds and [round(chance, DIGITS) for chance in odds.wins],
        "tie": odds and round(odds.tie, DIGITS),
    }
