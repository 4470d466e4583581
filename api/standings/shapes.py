"""The answers about standings and stats, for the OpenAPI document."""

from typing import Any

from rest_framework import serializers
from rest_framework.serializers import BooleanField, ChoiceField, FloatField, ListField

from api.fields import PlayerSerializer, Text, Whole
from scoring import VARIANTS
from scoring.ranking import METRICS
from scoring.stats.stats import RATES, Stats

RESULTS = ["win", "loss", "tie"]


class Shape(serializers.Serializer[Any]):
    pass


class Fresh(Shape):
    up_to_date = BooleanField(help_text="False while a background task owes these a change.")


class InViewShape(Fresh):
    variants = ListField(child=ChoiceField(list(VARIANTS)), help_text="Of the games in view.")


class WithPoints(Shape):
    points_variant = ChoiceField(
        list(VARIANTS),
        allow_null=True,
        help_text="Points come only from its games: it has the most of those in view.",
    )


class GameRecordSerializer(Shape):
    games = Whole()
    wins = Whole()
    losses = Whole()
    ties = Whole()
    win_rate = FloatField(allow_null=True, help_text="A tie is half a win.")
    points_for = Whole(allow_null=True, help_text="Null with no game of `points_variant`.")
    points_against = Whole(allow_null=True)


class Ranked(GameRecordSerializer):
    rank = Whole(allow_null=True, help_text="Those level on every metric share one.")
    ahead_by = Text(allow_null=True, help_text="The metric that sets it above the next rank.")
    behind_by = Text(allow_null=True, help_text="The metric that sets it below the rank before.")
    league_points = Whole()
    points_per_game = FloatField(allow_null=True)
    point_difference = Whole(allow_null=True)
    lone_marches = Whole(allow_null=True)


class Rated(Shape):
    rating = Whole(allow_null=True, help_text="As it stood at the end of the period in view.")
    rating_band = Whole(allow_null=True, help_text="The rating is good to within this much.")
    provisional = BooleanField(allow_null=True)


class StandingSerializer(Ranked, Rated):
    player = PlayerSerializer()
    unranked = Text(allow_null=True, help_text="Why it has no rank: guest, or too_few_games.")
    retired = BooleanField()
    games_played = Whole(help_text="More than `games` where only the best nights count.")
    head_to_head = Whole(allow_null=True, help_text="Null unless the ranking came down to it.")
    opponent_strength = FloatField(allow_null=True, help_text="Null unless the league ranks by it.")
    form = ListField(child=ChoiceField(RESULTS), help_text="The last five games, oldest first.")
    movement = Whole(allow_null=True, help_text="Places gained on the last night in view.")


class StandingsSerializer(InViewShape, WithPoints):
    ranked_by = ListField(child=ChoiceField(METRICS))
    rows = StandingSerializer(many=True)


class PairStandingSerializer(Ranked):
    players = PlayerSerializer(many=True)


class PairStandingsSerializer(InViewShape, WithPoints):
    results = PairStandingSerializer(many=True)
    next = Text(allow_null=True)


class StatRateSerializer(Shape):
    count = Whole()
    out_of = Whole(help_text="Only hands where the fact was recorded.")
    rate = FloatField(allow_null=True)


class StatLineSerializer(Shape):
    player = PlayerSerializer()
    games = Whole()
    net_points_per_call = FloatField(allow_null=True)
    average_bid = FloatField(allow_null=True)

    def get_fields(self) -> dict[str, Any]:
        unknown = "Null if no card of the player's recorded it."
        counts = {name: Whole(allow_null=True, help_text=unknown) for name in Stats(0).counts()}
        return super().get_fields() | counts | {name: StatRateSerializer() for name in RATES}


class StatLinesSerializer(InViewShape, WithPoints):
    rows = StatLineSerializer(many=True)
