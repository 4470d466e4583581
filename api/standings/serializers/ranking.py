"""How a league or a season is ranked."""

from typing import Any

from rest_framework.serializers import BooleanField, ListField

from api.fields import StrictIntegerField
from api.serializers import StrictSerializer
from euchre_league.base.serializers import OpenChoiceField, VariantField
from scoring.ranking import METRICS


class LeaguePointsSerializer(StrictSerializer):
    win = StrictIntegerField()
    tie = StrictIntegerField()
    loss = StrictIntegerField()


class RankingSerializer(StrictSerializer):
    metrics = ListField(child=OpenChoiceField(METRICS), help_text="Each breaks the ties before it.")
    points = LeaguePointsSerializer(help_text="For the metric `league_points`.")
    min_games = StrictIntegerField(
        help_text="Those with fewer have no rank. It counts nights where the first metric does.",
    )
    best_nights = StrictIntegerField(
        allow_null=True, help_text="Only so many of a player's nights count."
    )
    drop_worst = StrictIntegerField(
        allow_null=True,
        help_text="In place of `best_nights`: all but so many of the nights held count.",
    )
    places = ListField(child=StrictIntegerField(), help_text="`place_points` for 1st, 2nd, …")
    attendance_points = StrictIntegerField(help_text="Added to `place_points` for each night.")
    variant = VariantField(allow_null=True, help_text="The only one that it ranks.")


class SeasonRankingSerializer(RankingSerializer):
    """A season's own ranking, of which a request may give only a part."""

    def get_fields(self) -> dict[str, Any]:
        fields = super().get_fields()
        for field in fields.values():
            field.required = False
        return fields


class RankingQuery(StrictSerializer):
    past_seasons = BooleanField(default=False, help_text="Rank ended seasons this way too.")
