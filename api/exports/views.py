from typing import Any

from django.http import HttpResponseBase
from django.utils.cache import patch_vary_headers
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request

from api.exports import serializers
from api.filters import games_in
from api.nights.views.base import NightView
from api.teams.views.base import CompetitionView
from api.views import LeagueView
from euchre_league.exchange import downloads
from euchre_league.leagues.models import Role

BYTES = "application/octet-stream"


def _in_path(name: str, values: tuple[str, ...]) -> OpenApiParameter:
    return OpenApiParameter(name, str, OpenApiParameter.PATH, enum=list(values))


def _files(*kinds: str) -> dict[Any, Any]:
    """A generated client reads all of a call's answers as its first type, so that is bytes."""
    types = (downloads.CONTENT_TYPES[kind].partition(";")[0] for kind in kinds)
    return {(200, each): OpenApiTypes.BINARY for each in (BYTES, *types)}


class DownloadView(LeagueView):
    """A view whose answer is a file. It goes as plain bytes to a caller who accepts only those."""

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        if response.streaming and request.headers.get("Accept") == BYTES:
            response["Content-Type"] = BYTES
        patch_vary_headers(response, ["Accept"])
        return super().finalize_response(request, response, *args, **kwargs)


_KIND = _in_path("kind", downloads.SPREADSHEETS)
_SPREADSHEETS = _files(*downloads.SPREADSHEETS)


class Export(DownloadView):
    roles = {"GET": Role.ORGANISER}
    query_serializers = {"GET": serializers.ExportQuery}

    @extend_schema(
        summary="Export the whole league",
        description="It is streamed, and `imports/` takes it back. docs/export.md has the format.",
        responses={**_files("json.gz"), (200, "application/json"): serializers.ExportSerializer},
    )
    def get(self, request: Request, slug: str) -> HttpResponseBase:
        return downloads.whole_league(self.league, compressed=self.query["compressed"])


class LeagueTable(DownloadView):
    roles = {"GET": Role.WATCHER}
    query_serializers = {"GET": serializers.TableQuery}

    @extend_schema(
        summary="Download a table",
        parameters=[_in_path("table", downloads.TABLE_NAMES), _KIND],
        responses=_SPREADSHEETS,
    )
    def get(self, request: Request, slug: str, table: str, kind: str) -> HttpResponseBase:
        wanted = games_in(self.league, self.query)
        return downloads.league_table(request, self.league, table, kind, wanted)


class NightTable(DownloadView, NightView):
    roles = {"GET": Role.WATCHER}

    @extend_schema(
        summary="Download a night's results", parameters=[_KIND], responses=_SPREADSHEETS
    )
    def get(self, request: Request, slug: str, night: str, kind: str) -> HttpResponseBase:
        return downloads.night_table(self.night, kind)


class TeamTable(DownloadView, CompetitionView):
    roles = {"GET": Role.WATCHER}

    @extend_schema(
        summary="Download a competition's table",
        description="A knock-out gives its matches.",
        parameters=[_KIND],
        responses=_SPREADSHEETS,
    )
    def get(self, request: Request, slug: str, competition: str, kind: str) -> HttpResponseBase:
        return downloads.competition_table(self.competition, kind)
