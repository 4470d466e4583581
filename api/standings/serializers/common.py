"""The parts that several answers about standings share."""

from collections import Counter
from typing import Any

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.serializers import BooleanField, FloatField, IntegerField, ListField

from euchre_league.base.serializers import VariantField
from euchre_league.leagues.serializers import PlayerSerializer
from scoring.stats.games import RESULTS
from scoring.stats.stats import RATES, Stats

Serializer = serializers.Serializer[Any]


class FormField(ListField):
    """A player's latest results, from their letters."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            child=serializers.ChoiceField(list(RESULTS.values())),
            help_text="The last five games, oldest first.",
            **options,
        )

    def to_representation(self, data: Any) -> list[str]:
        return [RESULTS[letter] for letter in data]


class ChanceField(FloatField):
    def to_representation(self, value: float) -> Any:
        return round(value, 4)


@extend_schema_field({"type": "number"})
class SeasonPointsField(serializers.Field[float, Any, float, Any]):
    def to_representation(self, value: float) -> float:
        return value  # A FloatField would turn 54 into 54.0.


class NightFields(Serializer):
    night_points = SeasonPointsField(
        source="figures.night_points", help_text="Over the finished nights that count, with byes."
    )
    nights = IntegerField(source="figures.nights", help_text="With those that are dropped.")
    night_average = SeasonPointsField(source="figures.night_average", allow_null=True)
    place_points = SeasonPointsField(source="figures.place_points")


class UpToDateFields(Serializer):
    up_to_date = BooleanField(
        source="view.up_to_date", help_text="False while a background task owes these a change."
    )


class InViewFields(UpToDateFields):
    variants = ListField(
        source="view.variants", child=VariantField(), help_text="Of the games in view."
    )


class PointsVariantFields(Serializer):
    points_variant = VariantField(
        allow_null=True,
        help_text="Points come only from its games: it has the most of those in view.",
    )


class GameRecordSerializer(Serializer):
    games = IntegerField(source="record.games")
    wins = IntegerField(source="record.wins")
    losses = IntegerField(source="record.losses")
    ties = IntegerField(source="record.ties")
    win_rate = FloatField(
        source="record.win_rate", allow_null=True, help_text="A tie is half a win."
    )
    points_for = IntegerField(
        allow_null=True, help_text="Null with no game of `points_variant` that has a score."
    )
    points_against = IntegerField(allow_null=True)


class RatingFields(Serializer):
    rating = IntegerField(
        source="rating.value",
        allow_null=True,
        help_text="As it stood at the end of the period in view.",
    )
    rating_band = IntegerField(
        source="rating.band", allow_null=True, help_text="The rating is good to within this much."
    )
    provisional = BooleanField(source="rating.provisional", allow_null=True)


class StatRateSerializer(Serializer):
    count = IntegerField(source="times")
    out_of = IntegerField(help_text="Only hands where the fact was recorded.")
    rate = FloatField(source="share", allow_null=True)


class StatLineSerializer(Serializer):
    player = PlayerSerializer()
    games = IntegerField(source="stats.record.games")
    net_points_per_call = FloatField(allow_null=True)
    average_bid = FloatField(source="stats.average_bid", allow_null=True)

    def get_fields(self) -> dict[str, Any]:
        unknown = "Null if no card of the player's recorded it."
        counts = {
            name: IntegerField(source=f"counts.{name}", allow_null=True, help_text=unknown)
            for name in Stats(Counter()).counts()
        }
        rates = {name: StatRateSerializer(source=f"rates.{name}") for name in RATES}
        return super().get_fields() | counts | rates
