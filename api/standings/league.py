"""Calls about the whole league's figures."""

from rest_framework.request import Request
from rest_framework.response import Response

from api.calls import View, call
from api.filters import PeriodQuery
from api.paging import PageQuery, paged
from api.standings import shapes
from api.standings.showing import (
    answer,
    pair_json,
    standing_json,
    stat_line_json,
    view_of,
)
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit
from euchre_league.standings.selectors.pairs import pairs, pairs_points_variant
from euchre_league.standings.selectors.standings import standings
from euchre_league.standings.selectors.stats import stat_lines


class PagedPeriodQuery(PeriodQuery, PageQuery):
    pass


class Standings(View):
    @call(
        "Read the standings",
        key=Role.WATCHER,
        query=PeriodQuery,
        answer=shapes.StandingsSerializer,
        about="Only games with a result count. Those with no rank come last.",
    )
    def get(self, request: Request, visit: Visit) -> Response:
        view = view_of(visit, self.query)
        rows = [standing_json(row) for row in standings(view)]
        return answer(
            view,
            variants=view.variants,
            points_variant=view.points_variant,
            ranked_by=view.ranking.metrics,
            rows=rows,
        )


class Stats(View):
    @call(
        "Read every player's stats",
        key=Role.WATCHER,
        query=PeriodQuery,
        answer=shapes.StatLinesSerializer,
    )
    def get(self, request: Request, visit: Visit) -> Response:
        view = view_of(visit, self.query)
        rows = [stat_line_json(line) for line in stat_lines(view)]
        return answer(view, variants=view.variants, points_variant=view.points_variant, rows=rows)


class Pairs(View):
    @call(
        "Read the table of pairs",
        key=Role.WATCHER,
        query=PagedPeriodQuery,
        answer=shapes.PairStandingsSerializer,
    )
    def get(self, request: Request, visit: Visit) -> Response:
        view = view_of(visit, self.query)
        page = paged(request, self.query["page"], pairs(view), pair_json)
        return answer(
            view, variants=view.variants, points_variant=pairs_points_variant(view), **page.data
        )
