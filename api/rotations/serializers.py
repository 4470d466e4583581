from typing import Any

from rest_framework.serializers import (
    BooleanField,
    IntegerField,
    ListField,
    Serializer,
    SerializerMethodField,
)

from api.serializers import StrictSerializer
from euchre_league.events.describe import fairness_in_words
from scoring import seating


class RotationQuery(StrictSerializer):
    players = IntegerField(min_value=seating.MIN_PLAYERS, max_value=seating.MAX_PLAYERS)
    rounds = IntegerField(
        min_value=1, max_value=seating.MAX_ROUNDS, required=False, help_text="Else the full cycle."
    )
    three_handed = BooleanField(
        required=False, help_text="Three left over get a table of three, in place of byes."
    )


class FairnessSerializer(Serializer[Any]):
    """Counted from the chart. `most_` and `fewest_` are over all pairs, or all players."""

    most_partnered = IntegerField()
    fewest_partnered = IntegerField()
    repeated_partners = IntegerField(help_text="Pairs who are partners more than once.")
    most_opposed = IntegerField()
    fewest_opposed = IntegerField()
    repeated_opponents = IntegerField(help_text="Pairs who are opponents more than once.")
    never_met = IntegerField(help_text="Pairs who never share a table.")
    most_byes = IntegerField()
    fewest_byes = IntegerField()
    most_three_handed = IntegerField()
    fewest_three_handed = IntegerField()
    more_rounds_than_partners = BooleanField()
    whist = BooleanField(help_text="Each pair are partners once, and opponents exactly twice.")
    summary = SerializerMethodField(help_text="The same in words.")

    def get_summary(self, fairness: seating.Fairness) -> str:
        return " ".join(fairness_in_words(fairness))


class RotationRoundSerializer(Serializer[Any]):
    tables = ListField(
        child=ListField(child=IntegerField()), help_text="Seats 0 and 2 play 1 and 3."
    )
    byes = ListField(child=IntegerField())


class RotationSerializer(Serializer[Any]):
    rounds = RotationRoundSerializer(many=True)
    fairness = FairnessSerializer()
