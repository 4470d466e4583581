"""The serializers that every area of the API shares."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.exceptions import ValidationError


class StrictSerializer(serializers.Serializer[Any]):
    def to_internal_value(self, data: Any) -> Any:
        """Refuses an unknown field, which DRF would ignore."""
        for name in data if isinstance(data, Mapping) else ():
            if name not in self.fields or self.fields[name].read_only:
                raise ValidationError({name: [_("There is no such field.")]}, "unknown_field")
        return super().to_internal_value(data)


class ProblemSerializer(serializers.Serializer[Any]):
    status = serializers.IntegerField()
    code = serializers.CharField(help_text="Stable, for programs.")
    title = serializers.CharField(required=False)
    detail = serializers.CharField(help_text="For people, in the language of Accept-Language.")
    field = serializers.CharField(required=False, help_text="The field at fault.")
    hand = serializers.IntegerField(required=False, help_text="The number of the hand at fault.")
    expected = serializers.JSONField(required=False, help_text="The right value.")
    hands = serializers.ListField(
        child=serializers.IntegerField(), required=False, help_text="Those that would go."
    )
    games = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="Those that would go."
    )
    matches = serializers.ListField(
        child=serializers.CharField(), required=False, help_text="Those affected."
    )
    moved_to = serializers.CharField(
        required=False, help_text="The id of the game that took this one's place."
    )
    retry_after = serializers.IntegerField(required=False, help_text="Seconds to wait.")
