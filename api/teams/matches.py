"""Calls about a competition's rounds and matches."""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ChoiceField

from api.calls import call
from api.games.game import Confirm
from api.games.schemas import GameSerializer
from api.games.showing import game_answer
from api.paging import PageQuery, page_of, paged
from api.teams import schemas
from api.teams.competitions import CompetitionView, OfTeam, organises
from api.teams.showing import match_json, round_json
from euchre_league.games.services import Edit
from euchre_league.leagues.models import Role
from euchre_league.teams import services
from euchre_league.teams.models import Competition, Stage
from euchre_league.teams.schedule import Schedule

ASKS_FIRST = "If that takes a team out of a later match, it is refused with 409 `affects_later`."


class RoundsQuery(PageQuery):
    stage = ChoiceField(Stage.values, required=False, help_text="`knockout` gives the bracket.")


class MatchesQuery(OfTeam, PageQuery):
    pass


class Rounds(CompetitionView):
    @call(
        "List a competition's rounds, with their matches and byes",
        key=Role.WATCHER,
        query=RoundsQuery,
        answer=page_of(schemas.MatchRoundSerializer),
    )
    def get(self, request: Request, competition: Competition) -> Response:
        stage = self.query.get("stage")
        rounds = [each for each in Schedule(competition).rounds if stage in (None, each.stage)]
        return paged(request, self.query["page"], rounds, lambda each: round_json(request, each))


class OneRound(CompetitionView):
    @call("Read a round of matches", key=Role.WATCHER, answer=schemas.MatchRoundSerializer)
    def get(self, request: Request, competition: Competition, stage: str, number: int) -> Response:
        return self._answer(competition, stage, number)

    @organises(
        "Move a round",
        schemas.MatchRoundSerializer,
        body=schemas.MoveRoundSerializer,
        about="A match that was given a date of its own keeps it.",
        example={"starts_at": "2027-01-19T19:00:00-05:00", "later_too": True},
    )
    def patch(
        self, request: Request, competition: Competition, stage: str, number: int
    ) -> Response:
        given, actor = self.read(schemas.MoveRoundSerializer), self.visit.actor
        services.move_round(competition, stage, number, given.pop("starts_at"), actor, **given)
        return self._answer(competition, stage, number)

    def _answer(self, competition: Competition, stage: str, number: int) -> Response:
        return Response(round_json(self.request, Schedule(competition).round(stage, number)))


class Matches(CompetitionView):
    @call(
        "List a competition's matches, round by round",
        key=Role.WATCHER,
        query=MatchesQuery,
        answer=page_of(schemas.MatchSerializer),
    )
    def get(self, request: Request, competition: Competition) -> Response:
        fixtures = Schedule(competition).fixtures_of(self.team_asked_for(competition))
        return paged(request, self.query["page"], fixtures, lambda each: match_json(request, each))


class MatchView(CompetitionView):
    @property
    def edit(self) -> Edit:
        return Edit(self.visit.actor, drop_later=self.query.get("drop_later", False))

    def match(self, competition: Competition, match: int) -> Response:
        return Response(match_json(self.request, Schedule(competition).fixture(match)))


class OneMatch(MatchView):
    @call("Read a match", key=Role.WATCHER, answer=schemas.MatchSerializer)
    def get(self, request: Request, competition: Competition, match: int) -> Response:
        return self.match(competition, match)

    @organises(
        "Move a match",
        schemas.MatchSerializer,
        body=schemas.MoveMatchSerializer,
        example={"starts_at": "2027-01-07T20:00:00-05:00"},
    )
    def patch(self, request: Request, competition: Competition, match: int) -> Response:
        when = self.read(schemas.MoveMatchSerializer)["starts_at"]
        services.move_match(competition, match, when, self.visit.actor)
        return self.match(competition, match)


class Games(MatchView):
    @call(
        "Start a match's next game, or hand in its final score",
        key=Role.SCOREKEEPER,
        body=schemas.SittingSerializer,
        query=Confirm,
        answer=GameSerializer,
        statuses=(200, 201),
        about=(
            "While a game is in play, this answers with that game. It seats a substitute there "
            "before the first hand, and any other difference is refused with 409 `conflict`. "
            "Record its hands, and correct it, as you would any game."
        ),
        example={"number": 1, "final": [10, 7]},
    )
    def post(self, request: Request, competition: Competition, match: int) -> Response:
        given = self.read(schemas.SittingSerializer)
        terms = {name: value for name, value in given.items() if value is not None}
        home, away, number = (terms.pop(name, None) for name in ("home", "away", "number"))
        sitting = services.MatchGameInput(home, away, number, terms)
        return game_answer(request, *services.play(competition, match, sitting, self.edit))


class Forfeit(MatchView):
    @organises(
        "Say which team gives a match up",
        schemas.MatchSerializer,
        body=schemas.ForfeitSerializer,
        query=Confirm,
        about=(
            f"This replaces any earlier forfeit. {ASKS_FIRST} While a game is in play, it is "
            "refused with 409 `game_in_play`, unless `game` is given or `drop_later` abandons it."
        ),
        example={"teams": ["12"]},
    )
    def put(self, request: Request, competition: Competition, match: int) -> Response:
        given = self.read(schemas.ForfeitSerializer)
        services.forfeit(competition, match, given["teams"], self.edit, given.get("game"))
        return self.match(competition, match)

    @organises("Take a forfeit back", schemas.MatchSerializer, query=Confirm, about=ASKS_FIRST)
    def delete(self, request: Request, competition: Competition, match: int) -> Response:
        services.forfeit(competition, match, [], self.edit)
        return self.match(competition, match)
