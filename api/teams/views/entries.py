"""Views of a competition's teams."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.games.serializers import ConfirmQuery
from api.pagination import PageQuery
from api.schema import example
from api.teams import serializers
from api.teams.views.base import ASKS_ABOUT_RESULTS, CompetitionView
from euchre_league.leagues.models import Role
from euchre_league.teams import services
from euchre_league.teams.selectors import team_among, teams_of


class TeamList(CompetitionView):
    roles = {"GET": Role.WATCHER, "POST": Role.ORGANISER}
    query_serializers = {"GET": PageQuery}
    body_serializers = {"POST": serializers.TeamEntrySerializer}
    serializer_class = serializers.TeamSerializer

    @extend_schema(
        summary="List a competition's teams, by seed", responses=serializer_class(many=True)
    )
    def get(self, request: Request, **path: Any) -> Response:
        return self.respond_with_page(teams_of(self.competition))

    @extend_schema(
        summary="Enter a team",
        description="Only before the draw.",
        responses={201: serializer_class},
        examples=example({"name": "Loners", "players": ["Hal", "Ivy"], "substitutes": ["Jo"]}),
    )
    def post(self, request: Request, **path: Any) -> Response:
        entry = services.Entry(**self.validated_body())
        (team,) = services.add_teams(self.competition, [entry], self.actor)
        return self.respond(team, 201)


class TeamDetail(CompetitionView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.ORGANISER, "DELETE": Role.ORGANISER}
    body_serializers = {"PATCH": serializers.TeamEntrySerializer}
    serializer_class = serializers.TeamSerializer

    @extend_schema(summary="Read a team")
    def get(self, request: Request, **path: Any) -> Response:
        return self.respond(team_among(teams_of(self.competition), self.path_id("team")))

    @extend_schema(
        summary="Change a team's name, players or seed",
        description="Its seed is fixed by the draw. Games already played keep their players.",
        examples=example({"substitutes": ["Jo", "Kim"]}),
    )
    def patch(self, request: Request, **path: Any) -> Response:
        entry = services.Entry(**self.validated_body(partial=True))
        team = services.change_team(self.competition, self.path_id("team"), entry, self.actor)
        return self.respond(team)

    @extend_schema(
        summary="Remove a team",
        description="Only before the draw.",
        responses={200: serializers.CompetitionStateSerializer},
    )
    def delete(self, request: Request, **path: Any) -> Response:
        services.remove_team(self.competition, self.path_id("team"), self.actor)
        context = {"request": request}
        return Response(
            serializers.CompetitionStateSerializer(self.competition, context=context).data
        )


class Withdraw(CompetitionView):
    roles = {"POST": Role.ORGANISER, "DELETE": Role.ORGANISER}
    query_serializers = {"POST": ConfirmQuery, "DELETE": ConfirmQuery}
    body_serializers = {"POST": serializers.WithdrawalSerializer}
    serializer_class = serializers.TeamSerializer

    @extend_schema(
        summary="Withdraw a team",
        description=(
            f"It has no rank and no play-off seat. {ASKS_ABOUT_RESULTS} While it has a game in "
            "play, it is refused with 409 `game_in_play`, unless `drop_later` abandons that game."
        ),
        examples=example({"results": "keep"}),
    )
    def post(self, request: Request, **path: Any) -> Response:
        team, results = self.path_id("team"), self.validated_body()["results"]
        return self.respond(services.withdraw(self.competition, team, results, self.edit))

    @extend_schema(summary="Take a team's withdrawal back", description=ASKS_ABOUT_RESULTS)
    def delete(self, request: Request, **path: Any) -> Response:
        team = services.take_back_withdrawal(self.competition, self.path_id("team"), self.edit)
        return self.respond(team)
