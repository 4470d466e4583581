"""A season's pot."""

from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.fields import id_from
from api.purses import serializers
from api.schema import example
from api.views import LeagueView
from euchre_league.leagues.models import Role, Season
from euchre_league.organiser.selectors import one_of
from euchre_league.standings.pot.selectors import is_published, pot_of
from euchre_league.standings.pot.services import set_season_purse


class SeasonPot(LeagueView):
    roles = {"GET": Role.WATCHER, "PUT": Role.ORGANISER, "DELETE": Role.ORGANISER}
    body_serializers = {"PUT": serializers.SeasonPurseSerializer}
    serializer_class = serializers.PotSerializer

    def get_object(self) -> Season:
        return one_of(self.league.seasons.all(), id_from(self.kwargs["id"]))

    @extend_schema(summary="Read a season's pot")
    def get(self, request: Request, slug: str, id: str) -> Response:
        return self._respond_with(self.get_object())

    @extend_schema(
        summary="Say how a season's pot is shared out",
        examples=example({"payouts": [50, 30, 20], "round_to": 100}),
    )
    def put(self, request: Request, slug: str, id: str) -> Response:
        set_season_purse(season := self.get_object(), self.validated_body(), self.actor)
        return self._respond_with(season)

    @extend_schema(summary="Stop sharing out a season's pot", description="The pot stays.")
    def delete(self, request: Request, slug: str, id: str) -> Response:
        set_season_purse(season := self.get_object(), None, self.actor)
        return self._respond_with(season)

    def _respond_with(self, season: Season) -> Response:
        shown: dict[str, Any] = {"published": is_published(season)}
        if self.access.can_organise or shown["published"]:
            pot = pot_of(self.league, season)
            shown |= {"payouts": pot.settlement.payouts, "up_to_date": pot.up_to_date}
            if self.access.can_organise:
                shown |= {"rules": season.purse, "purse": pot.settlement, "nights": pot.nights}
        return self.respond(shown)
