"""Views of a competition as a whole."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.games.serializers import ConfirmQuery
from api.pagination import PageQuery
from api.schema import example
from api.teams import serializers
from api.teams.views.base import ASKS_ABOUT_RESULTS, CompetitionView
from api.views import LeagueView
from euchre_league.base.middleware.headers import NO_STORE
from euchre_league.leagues.models import Role
from euchre_league.teams import services
from euchre_league.teams.calendar import feed_address
from euchre_league.teams.schedule import Schedule


class CompetitionList(LeagueView):
    roles = {"GET": Role.WATCHER, "POST": Role.ORGANISER}
    query_serializers = {"GET": PageQuery}
    body_serializers = {"POST": serializers.NewCompetitionSerializer}
    serializer_class = serializers.CompetitionSerializer

    @extend_schema(
        summary="List a league's team competitions", responses=serializer_class(many=True)
    )
    def get(self, request: Request, **path: Any) -> Response:
        return self.respond_with_page(self.league.competitions.all())

    @extend_schema(
        summary="Make a team competition",
        description="Unless told otherwise, a weekly round robin under the league's usual rules.",
        responses=dict.fromkeys((200, 201), serializers.CompetitionStateSerializer),
        examples=example(
            {
                "name": "Winter pairs",
                "starts_at": "2027-01-05T19:00:00-05:00",
                "playoff_teams": 2,
                "best_of": 3,
                "teams": [
                    {"name": "Aces", "players": ["Ana", "Cy"], "substitutes": ["Gus"]},
                    {"name": "Bowers", "players": ["Bo", "Di"]},
                    {"players": ["Ed", "Flo"]},
                ],
            }
        ),
    )
    def post(self, request: Request, **path: Any) -> Response:
        given = self.validated_body()
        entries = [services.Entry(**each) for each in given.get("teams", ())]
        competition, new = services.create_competition(
            self.league, given, self.actor, given.get("uuid"), entries
        )
        answer = serializers.CompetitionStateSerializer(competition, context={"request": request})
        return Response(answer.data, 201 if new else 200)


class CompetitionDetail(CompetitionView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.ORGANISER, "DELETE": Role.ORGANISER}
    body_serializers = {"PATCH": serializers.CompetitionSettingsSerializer}

    @extend_schema(summary="Read a team competition")
    def get(self, request: Request, **path: Any) -> Response:
        return self.respond(self.competition)

    @extend_schema(
        summary="Change a team competition's settings",
        description="One that the draw or a game rests on is refused with 409 `under_way`.",
        examples=example({"playoff_teams": 2, "best_of": 5}),
    )
    def patch(self, request: Request, **path: Any) -> Response:
        given = self.validated_body()
        return self.respond(services.change_settings(self.competition, given, self.actor))

    @extend_schema(
        summary="Delete a team competition",
        description="Its games go to the league's deleted games.",
        responses={200: serializers.CompetitionSerializer},
    )
    def delete(self, request: Request, **path: Any) -> Response:
        services.delete_competition(self.competition, self.actor)
        answer = serializers.CompetitionSerializer(self.competition, context={"request": request})
        return Response(answer.data)


class Draw(CompetitionView):
    roles = {"POST": Role.ORGANISER, "DELETE": Role.ORGANISER}

    @extend_schema(summary="Draw a competition's matches", description="Safe to send again.")
    def post(self, request: Request, **path: Any) -> Response:
        return self.respond(services.draw(self.competition, self.actor))

    @extend_schema(
        summary="Take the draw back", description="Only while no game or forfeit stands."
    )
    def delete(self, request: Request, **path: Any) -> Response:
        return self.respond(services.take_back_draw(self.competition, self.actor))


class Table(CompetitionView):
    roles = {"GET": Role.WATCHER}
    serializer_class = serializers.TeamTableSerializer

    @extend_schema(summary="Read a round robin's table")
    def get(self, request: Request, **path: Any) -> Response:
        return self.respond(Schedule(self.competition))


class Ties(CompetitionView):
    roles = {"PUT": Role.ORGANISER, "DELETE": Role.ORGANISER}
    query_serializers = {"PUT": ConfirmQuery, "DELETE": ConfirmQuery}
    body_serializers = {"PUT": serializers.SettleTieSerializer}
    serializer_class = serializers.TeamTableSerializer

    @extend_schema(
        summary="Settle the order of teams that are level on everything",
        description=f"Only once the table is final. {ASKS_ABOUT_RESULTS}",
        examples=example({"teams": ["12", "11"]}),
    )
    def put(self, request: Request, **path: Any) -> Response:
        teams = self.validated_body()["teams"]
        return self.respond(Schedule(services.settle_tie(self.competition, teams, self.edit)))

    @extend_schema(summary="Take back every settled tie", description=ASKS_ABOUT_RESULTS)
    def delete(self, request: Request, **path: Any) -> Response:
        return self.respond(Schedule(services.unsettle_ties(self.competition, self.edit)))


class CalendarView(CompetitionView):
    serializer_class = serializers.TeamCalendarSerializer

    def respond_with_address(self) -> Response:
        url = feed_address(self.access, self.competition, self.team_in_query())
        return self.respond({"url": url}, headers=NO_STORE)


class Calendar(CalendarView):
    roles = {"GET": Role.WATCHER}
    query_serializers = {"GET": serializers.TeamQuery}

    @extend_schema(summary="Get the address of a competition's iCalendar feed")
    def get(self, request: Request, **path: Any) -> Response:
        return self.respond_with_address()


class RenewCalendar(CalendarView):
    roles = {"POST": Role.ORGANISER}

    @extend_schema(
        summary="Give a private league's feed a new address",
        description="The old one stops working.",
    )
    def post(self, request: Request, **path: Any) -> Response:
        services.renew_calendar_key(self.competition, self.actor)
        return self.respond_with_address()
