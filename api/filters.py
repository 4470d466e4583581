"""The filters that lists and tables share."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers

from api.fields import id_from
from api.serializers import StrictSerializer
from euchre_league.base.exceptions import invalid
from euchre_league.base.serializers import VariantField
from euchre_league.games.selectors import GameFilter
from euchre_league.leagues.models import League, Player
from euchre_league.leagues.periods import Period, period_of
from euchre_league.leagues.roster import Who, find_players


class PeriodQuery(StrictSerializer):
    variant = VariantField(required=False)
    season = serializers.CharField(required=False, help_text="A season's id or name.")
    to = serializers.DateField(required=False, help_text="The last day, included.")

    def get_fields(self) -> dict[str, Any]:
        first = serializers.DateField(
            required=False, help_text="The first day, in the league's time zone."
        )
        return {**super().get_fields(), "from": first}  # Python keeps that word for itself.


def period_in(league: League, query: dict[str, Any]) -> Period:
    return period_of(league, query.get("season"), query.get("from"), query.get("to"))


def games_in(league: League, query: dict[str, Any]) -> GameFilter:
    return GameFilter(
        period_in(league, query),
        player_in(league, query["player"]) if "player" in query else None,
        query.get("variant"),
        query.get("status"),
        query.get("deleted", False),
        night=query.get("night"),
        match=query.get("match"),
        ids=query.get("ids", ()),
    )


def player_in(league: League, given: str) -> Player:
    wanted: list[Who] = [id_from(given) or 0, given]
    found = find_players(league, wanted)
    if not found:
        raise invalid("player", _("This league has no such player."), "unknown_player")
    return next(found[who] for who in wanted if who in found)
