"""The answers about one player, two, or those who turned up."""

from rest_framework.serializers import (
    CharField,
    DateField,
    FloatField,
    IntegerField,
    ListField,
    SerializerMethodField,
)

from api.fields import StrictCharField
from api.serializers import StrictSerializer
from api.standings.serializers.common import (
    ChanceField,
    FormField,
    GameRecordSerializer,
    NightFields,
    PointsVariantFields,
    RatingFields,
    Serializer,
    StatLineSerializer,
    StatRateSerializer,
    UpToDateFields,
)
from euchre_league.base.serializers import VariantField
from euchre_league.leagues.serializers import PlayerSerializer
from euchre_league.standings.selectors.meetings import HeadToHead


class CallsSerializer(Serializer):
    value = CharField(help_text="The seat, round, trump or bid. The dealer's seat is 0.")
    hands = IntegerField(allow_null=True, help_text="Played from that seat.")
    calls = IntegerField()
    set = IntegerField(source="failed", help_text="Calls that were euchred or set.")
    success = StatRateSerializer()


class FeatSerializer(Serializer):
    size = IntegerField()
    game = CharField(source="game.uuid", help_text="The id of the first game to reach it.")


class InVariantSerializer(GameRecordSerializer):
    variant = VariantField()
    stats = StatLineSerializer(source="line")
    by_seat = CallsSerializer(source="splits.seat", many=True)
    by_round = CallsSerializer(source="splits.round", many=True)
    by_trump = CallsSerializer(source="splits.trump", many=True)
    by_bid = CallsSerializer(source="splits.bid", many=True)
    comeback = FeatSerializer(
        source="feats.comeback", allow_null=True, help_text="The most trailed by in a game won."
    )
    depth = FeatSerializer(
        source="feats.depth", allow_null=True, help_text="The furthest below zero in a game won."
    )
    margin = FeatSerializer(source="feats.margin", allow_null=True, help_text="The widest win.")


class CompanySerializer(GameRecordSerializer):
    player = PlayerSerializer()
    steadied = FloatField(help_text="The win rate, with five wins and five losses added.")


class RatingAfterSerializer(RatingFields):
    game = IntegerField(
        source="number", help_text="Its place among the player's games in view, from 1."
    )
    day = DateField()


class ProfileSerializer(
    UpToDateFields, PointsVariantFields, GameRecordSerializer, RatingFields, NightFields
):
    variants = ListField(
        source="line.stats.variants", child=VariantField(), help_text="Of the games in view."
    )
    player = PlayerSerializer()
    rank = IntegerField(allow_null=True)
    form = FormField()
    streak = IntegerField(
        source="total.streak", help_text="Wins in a row up to the last game, or minus the losses."
    )
    winning_streak = IntegerField(help_text="The longest.")
    losing_streak = IntegerField(help_text="The longest.")
    stats = StatLineSerializer(source="line")
    by_variant = InVariantSerializer(many=True)
    best_partner = PlayerSerializer(source="partners.best.player", allow_null=True)
    worst_partner = PlayerSerializer(source="partners.worst.player", allow_null=True)
    favourite_opponent = PlayerSerializer(source="opponents.best.player", allow_null=True)
    nemesis = PlayerSerializer(source="opponents.worst.player", allow_null=True)
    partners = CompanySerializer(source="partners.rows", many=True)
    opponents = CompanySerializer(source="opponents.rows", many=True)
    ratings = RatingAfterSerializer(many=True, help_text="After up to 40 evenly spaced games.")


class RivalSerializer(StatLineSerializer, RatingFields):
    pass


class HeadToHeadSerializer(UpToDateFields, PointsVariantFields):
    players = RivalSerializer(
        source="rivals", many=True, help_text="Each over all their games in view."
    )
    against = GameRecordSerializer(help_text="The first player's record against the second.")
    together = GameRecordSerializer(help_text="Their record as partners.")
    latest_games = SerializerMethodField(help_text="Ids of up to six that both sat in.")

    def get_latest_games(self, met: HeadToHead) -> list[str]:
        return [str(game.uuid) for game in met.latest]


class PresentQuery(StrictSerializer):
    players = StrictCharField(help_text="The ids of 4 to 200 players, with commas between.")
    variant = VariantField(required=False, help_text="Whose ratings to go by.")


class RatedPlayerSerializer(RatingFields):
    id = CharField(source="player.pk")
    name = CharField(source="player.name")


class EvenTableSerializer(Serializer):
    players = RatedPlayerSerializer(many=True, help_text="In seat order: 0 and 2 are partners.")
    odds = ListField(child=ChanceField(), help_text="Each side's chance, from the ratings.")


class PartnershipsSerializer(UpToDateFields):
    tables = EvenTableSerializer(many=True)
    sitting_out = PlayerSerializer(many=True)
