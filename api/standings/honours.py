"""Calls about records and champions."""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import ChoiceField

from api.calls import View, call
from api.fields import PlayerSerializer, Text, Whole
from api.filters import PeriodQuery
from api.organising.seasons import LeagueSeasonSerializer, season_json
from api.paging import PageQuery, paged
from api.standings.shapes import Fresh, GameRecordSerializer, InViewShape, Shape, WithPoints
from api.standings.showing import Json, answer, record_json, view_of
from euchre_league.leagues.models import Role, Season
from euchre_league.leagues.pages import Visit
from euchre_league.standings.selectors.records import OVER_GAMES, Held, records
from euchre_league.standings.selectors.seasons import OVER, STATES, outcome_of
from scoring import VARIANTS
from scoring.stats.totals import FEATS


class LeagueRecordSerializer(Shape):
    record = ChoiceField([*OVER_GAMES, *FEATS])
    size = Whole()
    holders = PlayerSerializer(many=True)
    variant = ChoiceField(list(VARIANTS), allow_null=True, help_text="For one set in one game.")
    game = Text(allow_null=True, help_text="The id of that game.")


class LeagueRecordsSerializer(InViewShape):
    rows = LeagueRecordSerializer(many=True)


class Records(View):
    @call(
        "Read the league's records",
        key=Role.WATCHER,
        query=PeriodQuery,
        answer=LeagueRecordsSerializer,
        about="One that nobody has set is left out.",
    )
    def get(self, request: Request, visit: Visit) -> Response:
        view = view_of(visit, self.query)
        return answer(view, variants=view.variants, rows=[*map(_held, records(view))])


class LeaderSerializer(GameRecordSerializer):
    player = PlayerSerializer()


class SeasonOutcomeSerializer(WithPoints):
    season = LeagueSeasonSerializer()
    state = ChoiceField(STATES)
    players = Whole(help_text="How many played in it.")
    leaders = LeaderSerializer(many=True, help_text="All who share first place.")
    champions = PlayerSerializer(many=True, help_text="The leaders, once it is over.")


class ChampionsSerializer(Fresh):
    results = SeasonOutcomeSerializer(many=True)
    next = Text(allow_null=True)


class ChampionsQuery(PageQuery):
    variant = ChoiceField(list(VARIANTS), required=False)


class Champions(View):
    @call(
        "List each season's champions, latest first",
        key=Role.WATCHER,
        query=ChampionsQuery,
        answer=ChampionsSerializer,
    )
    def get(self, request: Request, visit: Visit) -> Response:
        view = view_of(visit, self.query)

        def show(season: Season) -> Json:
            outcome = outcome_of(view, season)
            leaders = [
                {"player": player.as_dict(), **record_json(*counted)}
                for player, counted in outcome.leaders
            ]
            return {
                "season": season_json(season),
                "state": outcome.state,
                "players": outcome.players,
                "points_variant": outcome.points_variant,
                "leaders": leaders,
                "champions": [each["player"] for each in leaders if outcome.state == OVER],
            }

        page = paged(request, self.query["page"], visit.league.seasons.all(), show)
        return answer(view, **page.data)


def _held(held: Held) -> Json:
    return {
        "record": held.name,
        "size": held.size,
        "holders": [player.as_dict() for player in held.holders],
        "variant": held.variant,
        "game": held.game and str(held.game.uuid),
    }
