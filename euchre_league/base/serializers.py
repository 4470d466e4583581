"""Serializer fields that the API shares with the apps' own serializers."""

from datetime import datetime
from typing import Any

from django.utils import timezone
from rest_framework import serializers

from scoring import VARIANTS


class LocalDateTimeField(serializers.DateTimeField):
    """A time in the current zone, which is the league's. One given with no offset is too."""

    def to_internal_value(self, value: Any) -> datetime:
        try:
            return super().to_internal_value(value)
        except (OverflowError, ValueError):
            self.fail("overflow")

    def to_representation(self, value: datetime) -> str:
        return timezone.localtime(value).isoformat()  # DRF would write UTC's offset as Z.


class OpenChoiceField(serializers.ChoiceField):
    """One of a set that will grow. The schema lists today's values, and allows others."""


class VariantField(OpenChoiceField):
    def __init__(self, **options: Any) -> None:
        super().__init__(list(VARIANTS), **options)
