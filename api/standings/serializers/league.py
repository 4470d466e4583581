"""The league's tables, records and champions, and its ranking."""

from rest_framework.serializers import (
    BooleanField,
    CharField,
    ChoiceField,
    FloatField,
    IntegerField,
    ListField,
)

from api.filters import PeriodQuery
from api.organising.serializers import LeagueSeasonSerializer
from api.pagination import PageQuery
from api.standings.serializers.common import (
    FormField,
    GameRecordSerializer,
    InViewFields,
    NightFields,
    PointsVariantFields,
    RatingFields,
    Serializer,
    StatLineSerializer,
    UpToDateFields,
)
from api.standings.serializers.weeks import SeasonPrizeSerializer
from euchre_league.base.serializers import OpenChoiceField, VariantField
from euchre_league.leagues.serializers import PlayerSerializer
from euchre_league.standings.selectors.records import OVER_GAMES
from euchre_league.standings.selectors.seasons import STATES
from scoring.ranking import METRICS
from scoring.stats.games import FEATS


class PagedPeriodQuery(PeriodQuery, PageQuery):
    pass


class RankedFields(GameRecordSerializer):
    rank = IntegerField(allow_null=True, help_text="Those level on every metric share one.")
    ahead_by = CharField(
        source="place.ahead_by",
        allow_null=True,
        help_text="The metric that sets it above the next rank.",
    )
    behind_by = CharField(
        source="place.behind_by",
        allow_null=True,
        help_text="The metric that sets it below the rank before.",
    )
    league_points = IntegerField(source="figures.league_points")
    points_per_game = FloatField(source="figures.points_per_game", allow_null=True)
    point_difference = IntegerField(source="figures.point_difference", allow_null=True)
    lone_marches = IntegerField(source="figures.lone_marches", allow_null=True)


class StandingSerializer(RankedFields, RatingFields, NightFields):
    player = PlayerSerializer()
    unranked = CharField(allow_null=True, help_text="Why it has no rank: guest, or too_few_games.")
    retired = BooleanField(source="player.retired")
    games_played = IntegerField(help_text="More than `games` where only the best nights count.")
    head_to_head = IntegerField(
        source="figures.head_to_head",
        allow_null=True,
        help_text="Null unless the ranking came down to it.",
    )
    opponent_strength = FloatField(
        source="figures.opponent_strength",
        allow_null=True,
        help_text="Null unless the league ranks by it.",
    )
    form = FormField()
    movement = IntegerField(allow_null=True, help_text="Places gained on the last night in view.")


class StandingsSerializer(InViewFields, PointsVariantFields):
    ranked_by = ListField(source="view.ranking.metrics", child=OpenChoiceField(METRICS))
    rows = StandingSerializer(many=True)


class PairStandingSerializer(RankedFields):
    players = PlayerSerializer(many=True)


class PairStandingsSerializer(InViewFields, PointsVariantFields):
    results = PairStandingSerializer(many=True)
    next = CharField(allow_null=True)


class StatLinesSerializer(InViewFields, PointsVariantFields):
    rows = StatLineSerializer(many=True)


class LeagueRecordSerializer(Serializer):
    record = OpenChoiceField([*OVER_GAMES, *FEATS], source="name")
    size = IntegerField()
    holders = PlayerSerializer(many=True)
    variant = VariantField(allow_null=True, help_text="For one set in one game.")
    game = CharField(source="game.uuid", allow_null=True, help_text="The id of that game.")


class LeagueRecordsSerializer(InViewFields):
    rows = LeagueRecordSerializer(many=True)


class LeaderSerializer(GameRecordSerializer, NightFields):
    player = PlayerSerializer()


class SeasonOutcomeSerializer(PointsVariantFields):
    season = LeagueSeasonSerializer()
    state = ChoiceField(STATES)
    players = IntegerField(help_text="How many played in it.")
    leaders = LeaderSerializer(many=True, help_text="All who share first place.")
    champions = PlayerSerializer(many=True, help_text="The leaders, once it is over.")
    prizes = SeasonPrizeSerializer(many=True)


class ChampionsSerializer(UpToDateFields):
    results = SeasonOutcomeSerializer(many=True)
    next = CharField(allow_null=True)


class ChampionsQuery(PageQuery):
    variant = VariantField(required=False)
