"""Who changed what, and when."""

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.organising import serializers
from api.pagination import CursorPagination
from api.views import LeagueView
from euchre_league.leagues.models import Role
from euchre_league.organiser.log import page_of_log


class Log(LeagueView):
    roles = {"GET": Role.ORGANISER}
    query_serializers = {"GET": serializers.LogQuery}
    serializer_class = serializers.LogLineSerializer
    pagination_class = CursorPagination

    @extend_schema(
        summary="List the changes to a league and its games, latest first",
        responses=serializer_class(many=True),
    )
    def get(self, request: Request, slug: str) -> Response:
        return self.respond_with_page(page_of_log(self.league, **self.query))
