"""A whole league as JSON, and its tables as spreadsheets."""

from collections.abc import Callable
from typing import Any

from django.http import HttpResponseBase
from django.urls import path
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from rest_framework.request import Request

from api.calls import Handler, View, call
from api.fields import Strict, Text
from api.filters import PeriodQuery, games_in
from api.nights.night import NightView
from api.teams.competitions import CompetitionView
from euchre_league.events.models import Night
from euchre_league.exchange import downloads
from euchre_league.games.models import Status
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit
from euchre_league.teams.models import Competition


def _in_path(name: str, values: tuple[str, ...]) -> OpenApiParameter:
    return OpenApiParameter(name, str, OpenApiParameter.PATH, enum=list(values))


def _files(*kinds: str) -> dict[Any, Any]:
    types = (downloads.CONTENT_TYPES[kind].partition(";")[0] for kind in kinds)
    return {(200, each): OpenApiTypes.BINARY for each in types}


def downloads_table(
    summary: str, *more: OpenApiParameter, **others: Any
) -> Callable[[Handler], Handler]:
    """Declares a call that answers with a spreadsheet, in the language that is asked for."""
    parameters = [*more, _in_path("kind", downloads.SPREADSHEETS)]
    answer = _files(*downloads.SPREADSHEETS)
    return call(summary, key=Role.WATCHER, answer=answer, more=parameters, **others)


class ExportQuery(Strict):
    compressed = serializers.BooleanField(default=False, help_text="As a gzip file.")


class ExportSerializer(serializers.Serializer[Any]):
    format = Text(help_text="Always euchre-league.")
    version = serializers.IntegerField()
    exported_at = serializers.DateTimeField()
    league = serializers.DictField(help_text="Its settings.")
    default_rules = serializers.DictField(help_text="By variant: what a game's `rules` leave out.")
    seasons = serializers.ListField(child=serializers.DictField())
    nights = serializers.ListField(child=serializers.DictField())
    competitions = serializers.ListField(child=serializers.DictField())
    games = serializers.ListField(child=serializers.DictField())
    players = serializers.ListField(child=serializers.DictField())


class Export(View):
    @call(
        "Export the whole league",
        key=Role.ORGANISER,
        query=ExportQuery,
        answer={(200, "application/json"): ExportSerializer, **_files("json.gz")},
        about="It is streamed, and `imports/` takes it back. docs/export.md has the format.",
    )
    def get(self, request: Request, visit: Visit) -> HttpResponseBase:
        return downloads.whole_league(visit.league, compressed=self.query["compressed"])


class TableQuery(PeriodQuery):
    player = Text(required=False, help_text="For games and hands: a player's id or name.")
    status = serializers.ChoiceField(Status.values, required=False, help_text="For the same two.")


class LeagueTable(View):
    @downloads_table("Download a table", _in_path("table", downloads.TABLE_NAMES), query=TableQuery)
    def get(self, request: Request, visit: Visit, table: str, kind: str) -> HttpResponseBase:
        wanted = games_in(visit.league, self.query)
        return downloads.league_table(self.plain_request, visit.league, table, kind, wanted)


class NightTable(NightView):
    @downloads_table("Download a night's results")
    def get(self, request: Request, night: Night, kind: str) -> HttpResponseBase:
        return downloads.night_table(night, kind)


class TeamTable(CompetitionView):
    @downloads_table("Download a competition's table", about="A knock-out gives its matches.")
    def get(self, request: Request, competition: Competition, kind: str) -> HttpResponseBase:
        return downloads.competition_table(competition, kind)


urlpatterns = [
    path("leagues/<slug:slug>/export/", Export.as_view()),
    path("leagues/<slug:slug>/tables/<slug:table>.<slug:kind>", LeagueTable.as_view()),
    path("leagues/<slug:slug>/nights/<str:night>/results.<slug:kind>", NightTable.as_view()),
    path(
        "leagues/<slug:slug>/competitions/<str:competition>/table.<slug:kind>", TeamTable.as_view()
    ),
]
