from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.changes import serializers
from api.views import LeagueView
from euchre_league.changes.pages import page_of_changes
from euchre_league.leagues.models import Role


class Changes(LeagueView):
    roles = {"GET": Role.WATCHER}
    query_serializers = {"GET": serializers.ChangesQuery}
    serializer_class = serializers.ChangesSerializer

    @extend_schema(
        summary="List what has changed in a league",
        description="Follow the cursors, and you miss no change. A cursor from before a restore "
        "gets 410 `cursor_expired`.",
    )
    def get(self, request: Request, slug: str) -> Response:
        return self.respond(page_of_changes(self.league, self.query.get("since")))
