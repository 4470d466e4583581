"""The answers about players, for the OpenAPI document."""

from rest_framework.serializers import ChoiceField, DateField, FloatField, ListField

from api.fields import PlayerSerializer, Text, Whole
from api.standings.shapes import (
    RESULTS,
    Fresh,
    GameRecordSerializer,
    InViewShape,
    Rated,
    Shape,
    StatLineSerializer,
    StatRateSerializer,
    WithPoints,
)
from scoring import VARIANTS


class CallsSerializer(Shape):
    value = Text(help_text="The seat, round, trump or bid. The dealer's seat is 0.")
    hands = Whole(allow_null=True, help_text="Played from that seat.")
    calls = Whole()
    set = Whole(help_text="Calls that were euchred or set.")
    success = StatRateSerializer()


class FeatSerializer(Shape):
    size = Whole()
    game = Text(help_text="The id of the first game to reach it.")


class InVariantSerializer(GameRecordSerializer):
    variant = ChoiceField(list(VARIANTS))
    stats = StatLineSerializer()
    by_seat = CallsSerializer(many=True)
    by_round = CallsSerializer(many=True)
    by_trump = CallsSerializer(many=True)
    by_bid = CallsSerializer(many=True)
    comeback = FeatSerializer(allow_null=True, help_text="The most trailed by in a game won.")
    depth = FeatSerializer(allow_null=True, help_text="The furthest below zero in a game won.")
    margin = FeatSerializer(allow_null=True, help_text="The widest win.")


class CompanySerializer(GameRecordSerializer):
    player = PlayerSerializer()
    steadied = FloatField(help_text="The win rate, with five wins and five losses added.")


class RatingAfterSerializer(Rated):
    game = Whole(help_text="Its place among the player's games in view, from 1.")
    day = DateField()


class ProfileSerializer(InViewShape, WithPoints, GameRecordSerializer, Rated):
    player = PlayerSerializer()
    rank = Whole(allow_null=True)
    form = ListField(child=ChoiceField(RESULTS), help_text="The last five games, oldest first.")
    streak = Whole(help_text="Wins in a row up to the last game, or minus the losses.")
    winning_streak = Whole(help_text="The longest.")
    losing_streak = Whole(help_text="The longest.")
    stats = StatLineSerializer()
    by_variant = InVariantSerializer(many=True)
    best_partner = PlayerSerializer(allow_null=True)
    worst_partner = PlayerSerializer(allow_null=True)
    favourite_opponent = PlayerSerializer(allow_null=True)
    nemesis = PlayerSerializer(allow_null=True)
    partners = CompanySerializer(many=True)
    opponents = CompanySerializer(many=True)
    ratings = RatingAfterSerializer(many=True, help_text="After up to 40 evenly spaced games.")


class RivalSerializer(StatLineSerializer, Rated):
    pass


class HeadToHeadSerializer(Fresh, WithPoints):
    players = RivalSerializer(many=True, help_text="Each over all their games in view.")
    against = GameRecordSerializer(help_text="The first player's record against the second.")
    together = GameRecordSerializer(help_text="Their record as partners.")
    latest_games = ListField(child=Text(), help_text="Ids of up to six that both sat in.")


class RatedPlayerSerializer(PlayerSerializer, Rated):
    pass


class EvenTableSerializer(Shape):
    players = RatedPlayerSerializer(many=True, help_text="In seat order: 0 and 2 are partners.")
    odds = ListField(child=FloatField(), help_text="Each side's chance, from the ratings.")


class PartnershipsSerializer(Fresh):
    tables = EvenTableSerializer(many=True)
    sitting_out = PlayerSerializer(many=True)
