"""Views of a competition's rounds and matches."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.games.serializers import ConfirmQuery, GameSerializer
from api.games.views.base import game_response
from api.schema import example
from api.teams import serializers
from api.teams.views.base import CompetitionView
from euchre_league.leagues.models import Role
from euchre_league.teams import services
from euchre_league.teams.schedule import Schedule

ASKS_FIRST = "If that takes a team out of a later match, it is refused with 409 `affects_later`."


class RoundList(CompetitionView):
    roles = {"GET": Role.WATCHER}
    query_serializers = {"GET": serializers.RoundsQuery}
    serializer_class = serializers.MatchRoundSerializer

    @extend_schema(
        summary="List a competition's rounds, with their matches and byes",
        responses=serializer_class(many=True),
    )
    def get(self, request: Request, **path: Any) -> Response:
        stage, rounds = self.query.get("stage"), Schedule(self.competition).rounds
        return self.respond_with_page([each for each in rounds if stage in (None, each.stage)])


class RoundDetail(CompetitionView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.ORGANISER}
    body_serializers = {"PATCH": serializers.MoveRoundSerializer}
    serializer_class = serializers.MatchRoundSerializer

    @extend_schema(summary="Read a round of matches")
    def get(self, request: Request, stage: str, number: int, **path: Any) -> Response:
        return self.respond(Schedule(self.competition).round(stage, number))

    @extend_schema(
        summary="Move a round",
        description="A match that was given a date of its own keeps it.",
        examples=example({"starts_at": "2027-01-19T19:00:00-05:00", "later_too": True}),
    )
    def patch(self, request: Request, stage: str, number: int, **path: Any) -> Response:
        given = self.validated_body()
        when = given.pop("starts_at")
        services.move_round(self.competition, stage, number, when, self.actor, **given)
        return self.respond(Schedule(self.competition).round(stage, number))


class MatchView(CompetitionView):
    serializer_class = serializers.MatchSerializer

    @property
    def match_id(self) -> int:
        return self.path_id("match")

    def respond_with_match(self) -> Response:
        return self.respond(Schedule(self.competition).fixture(self.match_id))


class MatchList(MatchView):
    roles = {"GET": Role.WATCHER}
    query_serializers = {"GET": serializers.MatchesQuery}

    @extend_schema(
        summary="List a competition's matches, round by round",
        responses=serializers.MatchSerializer(many=True),
    )
    def get(self, request: Request, **path: Any) -> Response:
        return self.respond_with_page(Schedule(self.competition).fixtures_of(self.team_in_query()))


class MatchDetail(MatchView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.ORGANISER}
    body_serializers = {"PATCH": serializers.MoveMatchSerializer}

    @extend_schema(summary="Read a match")
    def get(self, request: Request, **path: Any) -> Response:
        return self.respond_with_match()

    @extend_schema(
        summary="Move a match", examples=example({"starts_at": "2027-01-07T20:00:00-05:00"})
    )
    def patch(self, request: Request, **path: Any) -> Response:
        when = self.validated_body()["starts_at"]
        services.move_match(self.competition, self.match_id, when, self.actor)
        return self.respond_with_match()


class Games(MatchView):
    roles = {"POST": Role.SCOREKEEPER}
    query_serializers = {"POST": ConfirmQuery}
    body_serializers = {"POST": serializers.SittingSerializer}

    @extend_schema(
        summary="Start a match's next game, or hand in its final score",
        description=(
            "While a game is in play, this answers with that game. It seats a substitute there "
            "before the first hand, and any other difference is refused with 409 `conflict`. "
            "A result for a game that has hands is refused in the same way, until "
            "`drop_later` confirms that it replaces them. "
            "Record a game's hands, and correct it, as you would any game."
        ),
        responses={200: GameSerializer, 201: GameSerializer},
        examples=example({"number": 1, "final": [10, 7]}),
    )
    def post(self, request: Request, **path: Any) -> Response:
        terms = {name: value for name, value in self.validated_body().items() if value is not None}
        home, away, number = (terms.pop(name, None) for name in ("home", "away", "number"))
        given = services.MatchGameInput(home, away, number, terms)
        return game_response(
            request, *services.play(self.competition, self.match_id, given, self.edit)
        )


class Forfeit(MatchView):
    roles = {"PUT": Role.ORGANISER, "DELETE": Role.ORGANISER}
    query_serializers = {"PUT": ConfirmQuery, "DELETE": ConfirmQuery}
    body_serializers = {"PUT": serializers.ForfeitSerializer}

    @extend_schema(
        summary="Say which team gives a match up",
        description=(
            f"This replaces any earlier forfeit. {ASKS_FIRST} While a game is in play, it is "
            "refused with 409 `game_in_play`, unless `game` is given or `drop_later` abandons it."
        ),
        examples=example({"teams": ["12"]}),
    )
    def put(self, request: Request, **path: Any) -> Response:
        given = self.validated_body()
        teams, game = given["teams"], given.get("game")
        services.forfeit(self.competition, self.match_id, teams, self.edit, game)
        return self.respond_with_match()

    @extend_schema(summary="Take a forfeit back", description=ASKS_FIRST)
    def delete(self, request: Request, **path: Any) -> Response:
        services.forfeit(self.competition, self.match_id, [], self.edit)
        return self.respond_with_match()
