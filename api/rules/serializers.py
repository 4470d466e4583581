from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from euchre_league.base.serializers import OpenChoiceField, VariantField
from euchre_league.base.text import clean_name
from euchre_league.games.models import Game, unnamed
from euchre_league.games.serializers import SPECIAL_CALL, RulesField, ScoresSerializer
from scoring.options import Option
from scoring.presets import Preset
from scoring.rules import Rules


class TranslatedField(serializers.CharField):
    """Text that `scoring` marked with `gettext_noop`, in the reader's language."""

    def to_representation(self, value: str) -> str:
        return _(value)


class OptionSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    label = TranslatedField()  # type: ignore[assignment]
    kind = OpenChoiceField(["switch", "choice", "number", "calls"])
    common = serializers.BooleanField(help_text="Whether many tables change it.")
    default = serializers.JSONField(allow_null=True)
    values = serializers.ListField(
        required=False, help_text="Unless it is a range, or a list of calls."
    )
    min = serializers.IntegerField(required=False)
    max = serializers.IntegerField(required=False)
    item = serializers.JSONField(required=False, help_text="For a list: an item's JSON Schema.")
    nullable = serializers.BooleanField()

    def to_representation(self, instance: Option[Any]) -> dict[str, Any]:
        """Gives `item`, `min` and `max`, or `values`, whichever says what the option takes."""
        option = vars(instance) | {
            "kind": instance.kind,
            "default": instance.as_json(instance.default),
        }
        values = option.pop("values")
        if instance.kind == "calls":
            option["item"] = SPECIAL_CALL
        elif isinstance(values, range):
            option |= {"min": values[0], "max": values[-1]}
        else:
            option["values"] = values
        return super().to_representation(option)


class VariantSerializer(serializers.Serializer[Rules]):
    name = serializers.CharField(source="variant.name")
    title = TranslatedField(source="variant.title")
    summary = TranslatedField(source="variant.summary")
    family = OpenChoiceField(["turn_up", "bid"], source="variant.family")
    seat_counts = serializers.ListField(
        child=serializers.IntegerField(),
        source="variant.seat_counts",
        help_text="The numbers of players that it takes.",
    )
    seats = serializers.IntegerField(help_text="By default, as are `sides` and `tricks`.")
    sides = serializers.IntegerField()
    tricks = serializers.IntegerField()
    low_wins = serializers.BooleanField()
    defaults = RulesField(source="as_dict")
    options = OptionSerializer(source="variant.options", many=True)


class PresetSerializer(serializers.Serializer[Preset]):
    key = serializers.CharField(help_text="The same in every language.")
    name = TranslatedField()
    summary = TranslatedField()
    variant = VariantField()
    rules = RulesField(source="rules.as_dict")
    seats = serializers.IntegerField(source="rules.seats")
    sides = serializers.IntegerField(source="rules.sides")


class GuestSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(allow_null=True)
    name = serializers.CharField()


class ScoreSerializer(ScoresSerializer):
    players = serializers.SerializerMethodField()

    def names(self, game: Game) -> list[str]:
        given = self.context["new"].players
        names = [clean_name(name) if name else unnamed(seat) for seat, name in enumerate(given)]
        return names if any(given) else []

    @extend_schema_field(GuestSerializer(many=True))
    def get_players(self, game: Game) -> Any:
        return GuestSerializer([{"name": name} for name in self.names(game)], many=True).data

    def to_representation(self, instance: Game) -> dict[str, Any]:
        """Leaves out the ids that hands would get if they were stored."""
        body = super().to_representation(instance)
        for hand, given in zip(body["hands"], self.context["new"].hand_ids, strict=True):
            if given is None:
                del hand["id"]
        return body
