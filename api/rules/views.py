from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.games.serializers import GAME_EXAMPLE, NewGameSerializer
from api.rules.serializers import PresetSerializer, ScoreSerializer, VariantSerializer
from api.schema import example
from api.views import BaseView
from euchre_league.base import rate_limits
from euchre_league.base.exceptions import invalid
from euchre_league.games import services
from scoring import VARIANTS, rules_for
from scoring.presets import PRESETS


class VariantList(BaseView):
    roles = {"GET": None}
    serializer_class = VariantSerializer

    @extend_schema(
        summary="List the variants, with their options", responses=serializer_class(many=True)
    )
    def get(self, request: Request) -> Response:
        return self.respond_with_page([rules_for(name, None) for name in VARIANTS])


class PresetList(BaseView):
    roles = {"GET": None}
    serializer_class = PresetSerializer

    @extend_schema(
        summary="List rule sets under the names that tables know them by",
        description="A new game takes a preset's `variant` and `rules` as they are.",
        responses=serializer_class(many=True),
    )
    def get(self, request: Request) -> Response:
        return self.respond_with_page(PRESETS)


class Score(BaseView):
    roles = {"POST": None}
    body_serializers = {"POST": NewGameSerializer}
    serializer_class = ScoreSerializer

    @extend_schema(
        summary="Check and score a whole game, and store nothing", examples=example(GAME_EXAMPLE)
    )
    def post(self, request: Request) -> Response:
        with rate_limits.SCORING.spending_time(request):
            new = self.validated_body()
            if not all(isinstance(who, str) for who in (*new.players, *new.substitutes)):
                detail = _("A game outside a league takes its players by name.")
                raise invalid("players", detail, "unknown_player")
            return self.respond(services.draft_game(None, new).game, new=new)
