"""How a league ranks its players."""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, ChoiceField, ListField

from api.calls import View, call
from api.fields import Strict, Whole
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit
from euchre_league.standings.choices import choose_ranking, ranking_of
from scoring.ranking import METRICS


class LeaguePointsSerializer(Strict):
    win = Whole()
    tie = Whole()
    loss = Whole()


class RankingSerializer(Strict):
    metrics = ListField(child=ChoiceField(METRICS), help_text="Each breaks the ties before it.")
    points = LeaguePointsSerializer(help_text="For the metric `league_points`.")
    min_games = Whole(help_text="Those with fewer are listed, but have no rank.")
    best_nights = Whole(allow_null=True, help_text="Only so many of a player's nights count.")


class RankingQuery(Strict):
    past_seasons = BooleanField(default=False, help_text="Rank ended seasons this way too.")


class Ranking(View):
    @call("Read how players are ranked", key=Role.WATCHER, answer=RankingSerializer)
    def get(self, request: Request, visit: Visit) -> Response:
        return Response(ranking_of(visit.league).as_dict())

    @call(
        "Change how players are ranked",
        key=Role.ORGANISER,
        body=RankingSerializer,
        query=RankingQuery,
        answer=RankingSerializer,
        about="It applies to all time, and to seasons that haven't ended.",
        example={"metrics": ["league_points", "head_to_head"], "min_games": 5},
    )
    def patch(self, request: Request, visit: Visit) -> Response:
        changes = self.read(RankingSerializer, partial=True)
        return Response(choose_ranking(visit.league, changes, visit.actor, **self.query).as_dict())
