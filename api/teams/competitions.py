"""Calls about a competition as a whole."""

from collections.abc import Callable
from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import Handler, View, call
from api.fields import Id, Strict, id_from
from api.paging import PageQuery, page_of, paged
from api.teams import schemas
from api.teams.showing import competition_json, state_json, table_json
from euchre_league.base.headers import NO_STORE
from euchre_league.leagues.access import Access
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit
from euchre_league.teams import services
from euchre_league.teams.calendar import feed_address
from euchre_league.teams.models import Competition, Team
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.selectors import find_competition, team_among, teams_of


class OfTeam(Strict):
    team = Id(required=False, help_text="Only this team's matches.")


def organises(
    summary: str, answer: Any = schemas.CompetitionStateSerializer, **more: Any
) -> Callable[[Handler], Handler]:
    return call(summary, key=Role.ORGANISER, answer=answer, **more)


class CompetitionView(View):
    """A handler gets `(request, competition, …)`, and a team's or a match's id as a number."""

    visit: Access

    def open(self, role: Role, path: dict[str, Any]) -> tuple[Access, tuple[Any, ...]]:
        self.visit, (visit,) = super().open(role, path)
        for name in path.keys() & {"competition", "team", "match"}:
            path[name] = id_from(path[name]) or 0
        return self.visit, (find_competition(visit.league, path.pop("competition")),)

    def answer(self, competition: Competition) -> Response:
        return Response(state_json(self.request, competition))

    def team_asked_for(self, competition: Competition) -> Team | None:
        if "team" not in self.query:
            return None
        return team_among(teams_of(competition), self.query["team"])


class Competitions(View):
    @call(
        "List a league's team competitions",
        key=Role.WATCHER,
        query=PageQuery,
        answer=page_of(schemas.CompetitionSerializer),
    )
    def get(self, request: Request, visit: Visit) -> Response:
        listed = visit.league.competitions.all()
        return paged(request, self.query["page"], listed, lambda e: competition_json(request, e))

    @organises(
        "Make a team competition",
        body=schemas.NewCompetitionSerializer,
        statuses=(200, 201),
        about="Unless told otherwise, a weekly round robin under the league's usual rules.",
        example={
            "name": "Winter pairs",
            "starts_at": "2027-01-05T19:00:00-05:00",
            "playoff_teams": 2,
            "best_of": 3,
            "teams": [
                {"name": "Aces", "players": ["Ana", "Cy"], "substitutes": ["Gus"]},
                {"name": "Bowers", "players": ["Bo", "Di"]},
                {"players": ["Ed", "Flo"]},
            ],
        },
    )
    def post(self, request: Request, visit: Visit) -> Response:
        given = self.read(schemas.NewCompetitionSerializer)
        entries = [services.Entry(**each) for each in given.get("teams", ())]
        competition, new = services.create_competition(
            visit.league, given, visit.actor, given.get("uuid"), entries
        )
        return Response(state_json(request, competition), status=201 if new else 200)


class OneCompetition(CompetitionView):
    @call("Read a team competition", key=Role.WATCHER, answer=schemas.CompetitionStateSerializer)
    def get(self, request: Request, competition: Competition) -> Response:
        return self.answer(competition)

    @organises(
        "Change a team competition's settings",
        body=schemas.CompetitionSettingsSerializer,
        about="One that the draw or a game rests on is refused with 409 `under_way`.",
        example={"playoff_teams": 2, "best_of": 5},
    )
    def patch(self, request: Request, competition: Competition) -> Response:
        given = self.read(schemas.CompetitionSettingsSerializer)
        return self.answer(services.change_settings(competition, given, self.visit.actor))

    @organises(
        "Delete a team competition",
        schemas.CompetitionSerializer,
        about="Its games go to the league's deleted games.",
    )
    def delete(self, request: Request, competition: Competition) -> Response:
        services.delete_competition(competition, self.visit.actor)
        return Response(competition_json(request, competition))


class Draw(CompetitionView):
    @organises("Draw a competition's matches", about="Safe to send again.")
    def post(self, request: Request, competition: Competition) -> Response:
        return self.answer(services.draw(competition, self.visit.actor))

    @organises("Take the draw back", about="Only while no game or forfeit stands.")
    def delete(self, request: Request, competition: Competition) -> Response:
        return self.answer(services.take_back_draw(competition, self.visit.actor))


class Table(CompetitionView):
    @call("Read a round robin's table", key=Role.WATCHER, answer=schemas.TeamTableSerializer)
    def get(self, request: Request, competition: Competition) -> Response:
        return Response(table_json(Schedule(competition)))


class CalendarView(CompetitionView):
    def address(self, competition: Competition) -> Response:
        url = feed_address(self.visit, competition, self.team_asked_for(competition))
        return Response({"url": url}, headers=NO_STORE)


class Calendar(CalendarView):
    @call(
        "Get the address of a competition's iCalendar feed",
        key=Role.WATCHER,
        query=OfTeam,
        answer=schemas.TeamCalendarSerializer,
    )
    def get(self, request: Request, competition: Competition) -> Response:
        return self.address(competition)


class RenewCalendar(CalendarView):
    @organises(
        "Give a private league's feed a new address",
        schemas.TeamCalendarSerializer,
        about="The old one stops working.",
    )
    def post(self, request: Request, competition: Competition) -> Response:
        services.renew_calendar_key(competition, self.visit.actor)
        return self.address(competition)
