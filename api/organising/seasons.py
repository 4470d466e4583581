"""A league's seasons."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import View, call
from api.fields import Id, Strict, Text, id_from
from api.paging import PageQuery, page_of, paged
from euchre_league.leagues.models import Role, Season
from euchre_league.leagues.pages import Visit
from euchre_league.organiser import services
from euchre_league.organiser.selectors import one_of


class LeagueSeasonSerializer(Strict):
    id = Id(read_only=True)
    name = Text()
    starts_on = serializers.DateField(help_text="Its first day, in the league's time zone.")
    ends_on = serializers.DateField(help_text="Its last day.")


def season_json(season: Season) -> dict[str, Any]:
    return dict(LeagueSeasonSerializer(season).data)


class Seasons(View):
    @call(
        "List a league's seasons, latest first",
        key=Role.WATCHER,
        query=PageQuery,
        answer=page_of(LeagueSeasonSerializer),
    )
    def get(self, request: Request, visit: Visit) -> Response:
        return paged(request, self.query["page"], visit.league.seasons.all(), season_json)

    @call(
        "Add a season",
        key=Role.ORGANISER,
        body=LeagueSeasonSerializer,
        answer=LeagueSeasonSerializer,
        statuses=(201,),
        about="One that shares a day with another gets 409 `overlap`.",
        example={"name": "Winter 2026", "starts_on": "2026-01-01", "ends_on": "2026-03-31"},
    )
    def post(self, request: Request, visit: Visit) -> Response:
        season = services.add_season(visit.league, visit.actor, **self.read(LeagueSeasonSerializer))
        return Response(season_json(season), status=201)


class OneSeason(View):
    @call("Read a season", key=Role.WATCHER, answer=LeagueSeasonSerializer)
    def get(self, request: Request, visit: Visit, id: str) -> Response:
        return Response(season_json(_season(visit, id)))

    @call(
        "Change a season",
        key=Role.ORGANISER,
        body=LeagueSeasonSerializer,
        answer=LeagueSeasonSerializer,
        example={"ends_on": "2026-04-15"},
    )
    def patch(self, request: Request, visit: Visit, id: str) -> Response:
        season, asked = _season(visit, id), self.read(LeagueSeasonSerializer, partial=True)
        return Response(
            season_json(services.change_season(visit.league, visit.actor, season, **asked))
        )

    @call(
        "Delete a season",
        key=Role.ORGANISER,
        answer=LeagueSeasonSerializer,
        about="Its games stay. Answers with the season as it was.",
    )
    def delete(self, request: Request, visit: Visit, id: str) -> Response:
        season = _season(visit, id)
        services.delete_season(visit.league, visit.actor, season)
        return Response(season_json(season))


def _season(visit: Visit, id: str) -> Season:
    return one_of(visit.league.seasons.all(), id_from(id))
