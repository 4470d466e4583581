"""Calls about a competition's teams."""

from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import call
from api.paging import PageQuery, page_of, paged
from api.teams.competitions import CompetitionView, organises
from api.teams.schemas import TeamEntrySerializer, TeamSerializer
from api.teams.showing import team_json
from euchre_league.leagues.models import Role
from euchre_league.teams import services
from euchre_league.teams.models import Competition
from euchre_league.teams.selectors import team_among, teams_of


class Teams(CompetitionView):
    @call(
        "List a competition's teams, by seed",
        key=Role.WATCHER,
        query=PageQuery,
        answer=page_of(TeamSerializer),
    )
    def get(self, request: Request, competition: Competition) -> Response:
        teams = teams_of(competition)
        return paged(request, self.query["page"], teams, lambda team: team_json(request, team))

    @organises(
        "Enter a team",
        TeamSerializer,
        body=TeamEntrySerializer,
        statuses=(201,),
        about="Only before the draw.",
        example={"name": "Loners", "players": ["Hal", "Ivy"], "substitutes": ["Jo"]},
    )
    def post(self, request: Request, competition: Competition) -> Response:
        entry = services.Entry(**self.read(TeamEntrySerializer))
        (team,) = services.add_teams(competition, [entry], self.visit.actor)
        return Response(team_json(request, team), status=201)


class OneTeam(CompetitionView):
    @call("Read a team", key=Role.WATCHER, answer=TeamSerializer)
    def get(self, request: Request, competition: Competition, team: int) -> Response:
        return Response(team_json(request, team_among(teams_of(competition), team)))

    @organises(
        "Change a team's name, players or seed",
        TeamSerializer,
        body=TeamEntrySerializer,
        about="Its seed is fixed by the draw. Games already played keep their players.",
        example={"substitutes": ["Jo", "Kim"]},
    )
    def patch(self, request: Request, competition: Competition, team: int) -> Response:
        entry = services.Entry(**self.read(TeamEntrySerializer, partial=True))
        changed = services.change_team(competition, team, entry, self.visit.actor)
        return Response(team_json(request, changed))

    @organises("Remove a team", about="Only before the draw.")
    def delete(self, request: Request, competition: Competition, team: int) -> Response:
        services.remove_team(competition, team, self.visit.actor)
        return self.answer(competition)
