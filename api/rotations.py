"""Seating charts for numbered players, with no league."""

from dataclasses import asdict
from typing import Any

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, IntegerField, ListField, Serializer

from api.calls import View, call
from api.fields import Flag, Strict, Text, Whole
from euchre_league.base import rate_limits
from euchre_league.events.describe import fairness_in_words
from scoring import seating


class RotationQuery(Strict):
    players = IntegerField(min_value=seating.MIN_PLAYERS, max_value=seating.MAX_PLAYERS)
    rounds = IntegerField(
        min_value=1, max_value=seating.MAX_ROUNDS, required=False, help_text="Else the full cycle."
    )
    three_handed = BooleanField(
        required=False, help_text="Three left over get a table of three, in place of byes."
    )


class FairnessSerializer(Serializer[Any]):
    """Counted from the chart. `most_` and `fewest_` are over all pairs, or all players."""

    most_partnered = Whole()
    fewest_partnered = Whole()
    repeated_partners = Whole(help_text="Pairs who are partners more than once.")
    most_opposed = Whole()
    fewest_opposed = Whole()
    repeated_opponents = Whole(help_text="Pairs who are opponents more than once.")
    never_met = Whole(help_text="Pairs who never share a table.")
    most_byes = Whole()
    fewest_byes = Whole()
    most_three_handed = Whole()
    fewest_three_handed = Whole()
    more_rounds_than_partners = Flag()
    whist = Flag(help_text="Each pair are partners once, and opponents exactly twice.")
    summary = Text(help_text="The same in words.")


class RotationRoundSerializer(Serializer[Any]):
    tables = ListField(child=ListField(child=Whole()), help_text="Seats 0 and 2 play 1 and 3.")
    byes = ListField(child=Whole())


class RotationSerializer(Serializer[Any]):
    rounds = RotationRoundSerializer(many=True)
    fairness = FairnessSerializer()


def fairness_json(fairness: seating.Fairness) -> dict[str, Any]:
    return asdict(fairness) | {"summary": " ".join(fairness_in_words(fairness))}


class Rotations(View):
    @call(
        "Make a seating chart",
        key=None,
        query=RotationQuery,
        answer=RotationSerializer,
        about="Players are numbered from 1. The same request always gives the same chart.",
    )
    def get(self, request: Request) -> Response:
        with rate_limits.CHARTS.spending_time(request):
            chart = seating.chart(**self.query)
        rounds = [{"tables": each.tables, "byes": each.byes} for each in chart.rounds]
        return Response({"rounds": rounds, "fairness": fairness_json(chart.fairness)})


urlpatterns = [path("rotations/", Rotations.as_view(), name="rotations")]
