from typing import Any

from django.utils.functional import cached_property
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from api.etags import ConditionalView
from api.fields import id_from
from api.filters import PeriodQuery, period_in
from api.pagination import PagePagination
from api.schema import example
from api.standings.serializers import league, players, ranking, weeks
from api.views import ByMethod, LeagueView
from euchre_league.base.exceptions import invalid
from euchre_league.leagues.models import Player, Role
from euchre_league.standings.choices import choose_ranking, ranking_of
from euchre_league.standings.selectors.meetings import head_to_head
from euchre_league.standings.selectors.pairs import pairs, pairs_points_variant
from euchre_league.standings.selectors.partnerships import suggest
from euchre_league.standings.selectors.player import player_in, profile
from euchre_league.standings.selectors.prizes import season_prizes
from euchre_league.standings.selectors.records import league_records
from euchre_league.standings.selectors.seasons import outcome_of
from euchre_league.standings.selectors.standings import standings
from euchre_league.standings.selectors.state import figures_state
from euchre_league.standings.selectors.stats import stat_lines
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.selectors.weeks import week_sheet


class FiguresView(ConditionalView):
    """A view of the figures for the period and variant that the query names."""

    roles = {"GET": Role.WATCHER}
    query_serializers: ByMethod = {"GET": PeriodQuery}

    @cached_property
    def in_view(self) -> InView:
        return InView(self.league, period_in(self.league, self.query), self.query.get("variant"))

    def state(self) -> object:
        return figures_state(self.in_view)

    def respond_with(self, **parts: Any) -> Response:
        return self.respond({"view": self.in_view, **parts})

    def page_of(self, items: Any) -> tuple[list[Any], str | None]:
        """The page that the query names, and the next one's URL."""
        pagination = PagePagination()
        return pagination.paginate_queryset(items, self.request, self), pagination.next


class Standings(FiguresView):
    serializer_class = league.StandingsSerializer

    @extend_schema(
        summary="Read the standings",
        description="Only finished games and nights count. Those with no rank come last.",
    )
    def get(self, request: Request, slug: str) -> Response:
        view = self.in_view.ranked
        return self.respond_with(
            view=view, rows=standings(view), points_variant=view.points_variant
        )


class Weeks(FiguresView):
    serializer_class = weeks.WeekSheetSerializer

    @extend_schema(
        summary="Read the sheet by week",
        description="It has a row for each player, and a column for each finished night.",
    )
    def get(self, request: Request, slug: str) -> Response:
        sheet = week_sheet(self.in_view)
        return self.respond_with(**sheet._asdict(), prizes=season_prizes(self.in_view))


class Stats(FiguresView):
    serializer_class = league.StatLinesSerializer

    @extend_schema(summary="Read every player's stats")
    def get(self, request: Request, slug: str) -> Response:
        view = self.in_view
        return self.respond_with(rows=stat_lines(view), points_variant=view.points_variant)


class Pairs(FiguresView):
    query_serializers = {"GET": league.PagedPeriodQuery}
    serializer_class = league.PairStandingsSerializer

    @extend_schema(summary="Read the table of pairs")
    def get(self, request: Request, slug: str) -> Response:
        page, next_url = self.page_of(pairs(self.in_view))
        variant = pairs_points_variant(self.in_view)
        return self.respond_with(
            view=self.in_view.ranked, results=page, next=next_url, points_variant=variant
        )


class Records(FiguresView):
    serializer_class = league.LeagueRecordsSerializer

    @extend_schema(
        summary="Read the league's records", description="One that nobody has set is left out."
    )
    def get(self, request: Request, slug: str) -> Response:
        return self.respond_with(rows=league_records(self.in_view))


class Champions(FiguresView):
    query_serializers = {"GET": league.ChampionsQuery}
    serializer_class = league.ChampionsSerializer

    def state(self) -> object:
        return super().state(), list(self.league.seasons.values())

    @extend_schema(summary="List each season's champions, latest first")
    def get(self, request: Request, slug: str) -> Response:
        seasons, next_url = self.page_of(self.league.seasons.all())
        outcomes = [outcome_of(self.in_view, season) for season in seasons]
        return self.respond_with(results=outcomes, next=next_url)


class PlayerStats(FiguresView):
    serializer_class = players.ProfileSerializer

    @extend_schema(summary="Read one player's record, stats, partners and ratings")
    def get(self, request: Request, slug: str, id: str) -> Response:
        return self.respond(profile(self.in_view, player_in(self.in_view, id_from(id))))


class HeadToHead(FiguresView):
    serializer_class = players.HeadToHeadSerializer

    @extend_schema(summary="Compare two players")
    def get(self, request: Request, slug: str, id: str, other: str) -> Response:
        both = (player_in(self.in_view, id_from(each)) for each in (id, other))
        return self.respond(head_to_head(self.in_view, *both))


class Partnerships(FiguresView):
    query_serializers = {"GET": players.PresentQuery}
    serializer_class = players.PartnershipsSerializer

    @extend_schema(summary="Suggest the most even partnerships")
    def get(self, request: Request, slug: str) -> Response:
        present = [self._player(each.strip()) for each in self.query["players"].split(",")]
        seating, ratings = suggest(self.in_view, present)
        tables = [
            {
                "players": [{"player": each, "rating": ratings[each]} for each in table.in_seats],
                "odds": [table.chance, 1 - table.chance],
            }
            for table in seating.tables
        ]
        return self.respond_with(tables=tables, sitting_out=seating.sitting_out)

    def _player(self, id: str) -> Player:
        if (number := id_from(id)) not in self.in_view.roster:
            raise invalid("players", _("No player has this id."), "unknown_player")
        return player_in(self.in_view, number)


class Ranking(LeagueView):
    roles = {"GET": Role.WATCHER, "PATCH": Role.ORGANISER}
    query_serializers = {"PATCH": ranking.RankingQuery}
    body_serializers = {"PATCH": ranking.RankingSerializer}
    serializer_class = ranking.RankingSerializer

    @extend_schema(summary="Read how players are ranked")
    def get(self, request: Request, slug: str) -> Response:
        return self.respond(ranking_of(self.league))

    @extend_schema(
        summary="Change how players are ranked",
        description="It applies to all time, and to seasons that haven't ended.",
        examples=example({"metrics": ["league_points", "head_to_head"], "min_games": 5}),
    )
    def patch(self, request: Request, slug: str) -> Response:
        changes = self.validated_body(partial=True)
        return self.respond(choose_ranking(self.league, changes, self.actor, **self.query))
