from typing import Any

from rest_framework import serializers

from api.fields import IdField
from api.serializers import StrictSerializer
from euchre_league.base.serializers import OpenChoiceField
from euchre_league.changes.pages import Changed, Page
from euchre_league.changes.types import TYPES


class ChangesQuery(StrictSerializer):
    since = serializers.CharField(
        required=False, help_text="The last answer's `cursor`. Left out, everything is listed."
    )


class ChangedSerializer(serializers.Serializer[Changed]):
    type = OpenChoiceField([each.name for each in TYPES])
    id = serializers.CharField(help_text="A league's is its slug.")
    deleted = serializers.BooleanField(help_text="Drop it from your copy.")
    merged_into = IdField(required=False, help_text="Only for a merged player: who was kept.")

    def to_representation(self, instance: Changed) -> dict[str, Any]:
        fields = super().to_representation(instance)
        return {name: value for name, value in fields.items() if value is not None}


class ChangesSerializer(serializers.Serializer[Page]):
    results = ChangedSerializer(many=True)
    cursor = serializers.CharField(help_text="To send as `since`, once these are fetched.")
    more = serializers.BooleanField(help_text="Ask again at once.")
