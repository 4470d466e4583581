"""Views of the totals typed for a night that has no games."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.nights.serializers.totals import NightTotalsSerializer, SetTotalsSerializer
from api.nights.views.base import NightView
from api.schema import example
from euchre_league.events import services
from euchre_league.events.hall import Hall
from euchre_league.leagues.models import Role


class Totals(NightView):
    roles = {"GET": Role.ORGANISER, "PUT": Role.ORGANISER}
    body_serializers = {"PUT": SetTotalsSerializer}
    serializer_class = NightTotalsSerializer

    @extend_schema(summary="Read a night's typed totals, with any likely slips")
    def get(self, request: Request, **path: Any) -> Response:
        return self.respond(Hall(self.night))

    @extend_schema(
        summary="Set the totals of a night that has no games",
        description="It checks these players in, and checks out any other who had a total. "
        "All or nothing: `problems` lists the refused rows. It also corrects a finished night.",
        examples=example({"rows": [{"player": "Ana", "points": 54, "lone_marches": 2}]}),
    )
    def put(self, request: Request, **path: Any) -> Response:
        totals = [services.Total(**each) for each in self.validated_body()["rows"]]
        return self.respond(Hall(services.store_totals(self.night, totals, self.actor)))
