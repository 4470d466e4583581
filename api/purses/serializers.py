"""Serializers for purses. Every amount is whole cents."""

from typing import Any

from rest_framework.serializers import (
    BooleanField,
    ChoiceField,
    DateField,
    IntegerField,
    ListField,
    Serializer,
)

from api.fields import IdField, StrictBooleanField, StrictFloatField, StrictIntegerField
from api.serializers import StrictSerializer
from euchre_league.leagues.serializers import PlayerSerializer
from scoring.purse import MOST_CENTS, MOST_PLACES, TIES


class CentsField(StrictIntegerField):
    def __init__(self, help_text: str = "In cents.", **options: Any) -> None:
        options = {"required": False, "min_value": 0, "max_value": MOST_CENTS} | options
        super().__init__(help_text=help_text, **options)


class PercentField(StrictFloatField):
    """A whole percent stays a whole number."""

    def to_internal_value(self, data: Any) -> float:
        return _plain(super().to_internal_value(data))

    def to_representation(self, value: float) -> Any:
        return _plain(value)


def _plain(percent: float) -> float:
    return int(percent) if float(percent).is_integer() else percent


class NightPrizeSumsSerializer(StrictSerializer):
    lone_marches = CentsField()
    last = CentsField()


class SeasonPrizeSumsSerializer(NightPrizeSumsSerializer):
    best_night = CentsField()


class _PurseSerializer(StrictSerializer):
    costs = CentsField()
    payouts = ListField(
        child=PercentField(min_value=0, max_value=100),
        max_length=MOST_PLACES,
        required=False,
        help_text="Each place's percent of the pool.",
    )
    amounts = ListField(
        child=CentsField(required=True),
        max_length=MOST_PLACES,
        required=False,
        help_text="Fixed sums for the places, in place of `payouts`.",
    )
    round_to = CentsField("Each amount is rounded down to a multiple of it.", min_value=1)
    ties = ChoiceField(TIES, required=False, help_text="`break` puts the tie-breaks first.")
    published = StrictBooleanField(required=False, help_text="All readers see the payouts.")


class NightPurseSerializer(_PurseSerializer):
    fee = CentsField("What each player pays, in cents.")
    season_share = StrictIntegerField(
        min_value=0, max_value=100, required=False, help_text="A percent, after the costs."
    )
    prizes = NightPrizeSumsSerializer(required=False)


class SeasonPurseSerializer(_PurseSerializer):
    prizes = SeasonPrizeSumsSerializer(required=False)


class PayoutSerializer(Serializer[Any]):
    player = PlayerSerializer(source="who")
    amount = IntegerField(help_text="In cents.")


class NightMoneySerializer(Serializer[Any]):
    collected = IntegerField(help_text="The sum of the other three.")
    costs = IntegerField(help_text="As far as the fees cover them.")
    paid_out = IntegerField()
    to_season = IntegerField(source="left_over")


class PotMoneySerializer(Serializer[Any]):
    collected = IntegerField(help_text="The pot, which is the sum of the other three.")
    costs = IntegerField()
    paid_out = IntegerField()
    left_over = IntegerField()


class PotNightSerializer(Serializer[Any]):
    id = IdField(source="night.pk")
    day = DateField(source="night.day")
    purse = NightMoneySerializer(source="settlement")
    pot = IntegerField(help_text="After this night.")


class PotSerializer(Serializer[Any]):
    published = BooleanField()
    up_to_date = BooleanField(required=False, help_text="False while the standings catch up.")
    payouts = PayoutSerializer(many=True, required=False, help_text="For all, if published.")
    rules = SeasonPurseSerializer(required=False, allow_null=True, help_text="For an organiser.")
    purse = PotMoneySerializer(required=False, help_text="For an organiser.")
    nights = PotNightSerializer(many=True, required=False, help_text="For an organiser.")

    def to_representation(self, instance: dict[str, Any]) -> dict[str, Any]:
        """Leaves out what it isn't given, which DRF would send as null."""
        return {k: v for k, v in super().to_representation(instance).items() if k in instance}
