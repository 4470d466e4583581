"""The sheet by week, and a season's prizes."""

from rest_framework.serializers import CharField, DateField, IntegerField, ListField

from api.fields import IdField
from api.standings.serializers.common import SeasonPointsField, Serializer, UpToDateFields
from euchre_league.base.serializers import OpenChoiceField
from euchre_league.leagues.serializers import PlayerSerializer
from euchre_league.standings.selectors.prizes import PRIZES
from scoring.ranking import NIGHT_METRICS


class SheetNightSerializer(Serializer):
    id = IdField()
    day = DateField()


class WeekRowSerializer(Serializer):
    player = PlayerSerializer()
    rank = IntegerField(allow_null=True)
    by_night = ListField(
        child=SeasonPointsField(allow_null=True), help_text="One for each night. Null if missed."
    )
    dropped = ListField(
        child=IntegerField(), help_text="The indexes of the nights played that don't count."
    )
    total = SeasonPointsField(help_text="The player's figure for `metric`.")


class WeekNoteSerializer(Serializer):
    night = IdField(source="night.id")
    player = PlayerSerializer(help_text="Whose season has the night.")
    stand_in = PlayerSerializer(allow_null=True)
    adjustment = SeasonPointsField(help_text="It is already in the night's points.")
    reason = CharField()


class SeasonPrizeSerializer(Serializer):
    kind = OpenChoiceField(PRIZES)
    title = CharField()
    value = SeasonPointsField()
    players = PlayerSerializer(many=True, help_text="All who are level.")


class WeekSheetSerializer(UpToDateFields):
    metric = OpenChoiceField(
        NIGHT_METRICS, help_text="The ranking's first, or `night_points` if that is of games."
    )
    nights = SheetNightSerializer(many=True, help_text="Oldest first.")
    rows = WeekRowSerializer(many=True)
    notes = WeekNoteSerializer(many=True, help_text="Stand-ins and adjustments.")
    prizes = SeasonPrizeSerializer(many=True)
