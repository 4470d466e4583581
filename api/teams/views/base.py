"""The base class of the views under one competition."""

from typing import Any

from rest_framework.request import Request

from api.fields import id_from
from api.teams import serializers
from api.views import LeagueView
from euchre_league.games.services import Edit
from euchre_league.teams.models import Competition, Team
from euchre_league.teams.selectors import find_competition, team_among, teams_of

ASKS_ABOUT_RESULTS = (
    "If that undoes a later game or forfeit, it is refused with 409 `affects_later`."
)


class CompetitionView(LeagueView):
    """A view under `leagues/<slug>/competitions/<competition>/`."""

    serializer_class: Any = serializers.CompetitionStateSerializer

    competition: Competition

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        self.competition = find_competition(self.league, self.path_id("competition"))

    @property
    def edit(self) -> Edit:
        return Edit(self.actor, drop_later=self.query.get("drop_later", False))

    def path_id(self, name: str) -> int:
        """Return an id from the path. Anything else gives 0, which matches no row."""
        return id_from(self.kwargs[name]) or 0

    def team_in_query(self) -> Team | None:
        if "team" not in self.query:
            return None
        return team_among(teams_of(self.competition), self.query["team"])
