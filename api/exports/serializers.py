from typing import Any

from rest_framework import serializers

from api.filters import PeriodQuery
from api.serializers import StrictSerializer
from euchre_league.games.models import Status


class ExportQuery(StrictSerializer):
    compressed = serializers.BooleanField(default=False, help_text="As a gzip file.")


class ExportSerializer(serializers.Serializer[Any]):
    """The outline of a league's export, which is streamed and so is not built here."""

    format = serializers.CharField(help_text="Always euchre-league.")
    version = serializers.IntegerField()
    exported_at = serializers.DateTimeField()
    league = serializers.DictField(help_text="Its settings.")
    default_rules = serializers.DictField(help_text="By variant: what a game's `rules` leave out.")
    seasons = serializers.ListField(child=serializers.DictField())
    presets = serializers.ListField(child=serializers.DictField())
    nights = serializers.ListField(child=serializers.DictField())
    competitions = serializers.ListField(child=serializers.DictField())
    games = serializers.ListField(child=serializers.DictField())
    players = serializers.ListField(child=serializers.DictField())


class TableQuery(PeriodQuery):
    player = serializers.CharField(
        required=False, help_text="For games and hands: a player's id or name."
    )
    status = serializers.ChoiceField(Status.values, required=False, help_text="For the same two.")
