"""Serializers for the totals typed from a night's cards."""

from typing import Any

from rest_framework.serializers import BooleanField, CharField, IntegerField, ListField, Serializer

from api.fields import NameOrIdField, StrictIntegerField
from api.nights.serializers.requests import TypedPointsField
from api.nights.serializers.responses import PointsField
from api.serializers import StrictSerializer
from euchre_league.events.hall import Hall
from euchre_league.events.services.attendance import MOST_ATTENDEES
from euchre_league.events.slips import check_totals
from euchre_league.leagues.serializers import PlayerSerializer


class TotalSerializer(StrictSerializer):
    player = NameOrIdField()
    points = TypedPointsField(help_text="The whole night's, byes included.")
    lone_marches = StrictIntegerField(required=False, allow_null=True)


class SetTotalsSerializer(StrictSerializer):
    rows = ListField(child=TotalSerializer(), max_length=MOST_ATTENDEES)


class NightTotalSerializer(Serializer[Any]):
    player = PlayerSerializer()
    points = PointsField(help_text="As typed, without any adjustment.")
    lone_marches = IntegerField(allow_null=True)
    slip = CharField(allow_null=True, help_text="Why this total looks like a slip.")


class NightTotalsSerializer(Serializer[Any]):
    rows = NightTotalSerializer(many=True)
    sum = PointsField()
    odd_sum = BooleanField(help_text="With partners and no byes, the sum would be even.")

    def to_representation(self, instance: Hall) -> dict[str, Any]:
        check = check_totals(instance)
        rows = [
            {
                "player": who.person,
                "points": entry.total,
                "lone_marches": entry.lone_marches,
                "slip": check.slips.get(who.person_id),
            }
            for who in instance.people
            if (entry := instance.entries[who.person_id]).total is not None
        ]
        values = {"rows": rows, "sum": check.points, "odd_sum": check.odd_sum}
        return super().to_representation(values)
