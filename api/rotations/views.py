from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.rotations.serializers import RotationQuery, RotationSerializer
from api.views import BaseView
from euchre_league.base import rate_limits
from scoring import seating


class Rotation(BaseView):
    roles = {"GET": None}
    query_serializers = {"GET": RotationQuery}
    serializer_class = RotationSerializer

    @extend_schema(
        summary="Make a seating chart",
        description="Players are numbered from 1. The same request always gives the same chart.",
    )
    def get(self, request: Request) -> Response:
        with rate_limits.CHARTS.spending_time(request):
            return self.respond(seating.chart(**self.query))
