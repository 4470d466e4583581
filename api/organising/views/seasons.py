"""A league's seasons."""

from django.db import transaction
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import id_from
from api.organising import serializers
from api.pagination import PageQuery
from api.schema import example
from api.views import LeagueView
from euchre_league.leagues.models import Role, Season
from euchre_league.organiser import services
from euchre_league.organiser.selectors import one_of
from euchre_league.standings.choices import choose_season_ranking


class SeasonList(LeagueView):
    roles = {"GET": Role.WATCHER, "POST": Role.ORGANISER}
    query_serializers = {"GET": PageQuery}
    body_serializers = {"POST": serializers.LeagueSeasonSerializer}
    serializer_class = serializers.LeagueSeasonSerializer

    @extend_schema(
        summary="List a league's seasons, latest first", responses=serializer_class(many=True)
    )
    def get(self, request: Request, slug: str) -> Response:
        return self.respond_with_page(self.league.seasons.all())

    @extend_schema(
        summary="Add a season",
        description="One that shares a day with another gets 409 `overlap`.",
        responses={201: serializer_class},
        examples=example(
            {"name": "Winter 2026", "starts_on": "2026-01-01", "ends_on": "2026-03-31"}
        ),
    )
    def post(self, request: Request, slug: str) -> Response:
        given = dict(self.validated_body())
        ranking = given.pop("ranking", None)
        with transaction.atomic():
            season = services.add_season(self.league, self.actor, **given)
            season = choose_season_ranking(self.league, season, ranking, self.actor)
        return self.respond(season, 201)


class SeasonDetail(LeagueView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.ORGANISER, "DELETE": Role.ORGANISER}
    body_serializers = {"PATCH": serializers.LeagueSeasonSerializer}
    serializer_class = serializers.LeagueSeasonSerializer

    def get_object(self) -> Season:
        return one_of(self.league.seasons.all(), id_from(self.kwargs["id"]))

    @extend_schema(summary="Read a season")
    def get(self, request: Request, slug: str, id: str) -> Response:
        return self.respond(self.get_object())

    @extend_schema(summary="Change a season", examples=example({"ends_on": "2026-04-15"}))
    def patch(self, request: Request, slug: str, id: str) -> Response:
        season, changes = self.get_object(), dict(self.validated_body(partial=True))
        with transaction.atomic():
            if "ranking" in changes:
                choose_season_ranking(self.league, season, changes.pop("ranking"), self.actor)
            season = services.change_season(self.league, self.actor, season, **changes)
        return self.respond(season)

    @extend_schema(
        summary="Delete a season", description="Its games stay. Answers with the season as it was."
    )
    def delete(self, request: Request, slug: str, id: str) -> Response:
        season = self.get_object()
        services.delete_season(self.league, self.actor, season)
        return self.respond(season)
