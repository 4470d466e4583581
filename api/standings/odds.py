"""A game's odds."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, IntegerField, ListField

from api.games.views.base import GameView
from api.serializers import StrictSerializer
from api.standings.serializers.common import ChanceField, Serializer
from euchre_league.base import rate_limits
from euchre_league.leagues.models import Role
from euchre_league.standings.selectors.odds import odds_of

PATIENCE_SECONDS = 0.25


class OddsQuery(StrictSerializer):
    along = BooleanField(default=False, help_text="Also give the odds at every earlier score.")


class ChancesSerializer(Serializer):
    odds = ListField(
        source="odds.wins",
        child=ChanceField(),
        allow_null=True,
        help_text="Each side's chance to win. Null while pending, for an abandoned game, "
        "for one that is too long to work out, and where odds can't be relied on under its rules.",
    )
    tie = ChanceField(source="odds.tie", allow_null=True)


class GameOddsSerializer(ChancesSerializer):
    hands = IntegerField(help_text="How many hands the game had when these were worked out.")
    pending = BooleanField(help_text="True while they are being worked out. Ask again shortly.")
    along = ChancesSerializer(
        many=True, required=False, help_text="Before the first hand, and after each."
    )


class GameOdds(GameView):
    roles = {"GET": Role.WATCHER}
    query_serializers = {"GET": OddsQuery}
    serializer_class = GameOddsSerializer

    @extend_schema(
        summary="Read a game's odds",
        description="From the score, the dealer and the rules, "
        "with the sides taken to be equally good.",
    )
    def get(self, request: Request, id: str) -> Response:
        rate_limits.ODDS.spend(request)
        found = odds_of(self.game, PATIENCE_SECONDS, along=self.query["along"])
        answer: dict[str, object] = {
            "hands": len(self.game.hands),
            "pending": found.pending,
            "odds": found.odds[-1],
        }
        if self.query["along"]:
            answer["along"] = [{"odds": odds} for odds in found.odds]
        return self.respond(answer)
