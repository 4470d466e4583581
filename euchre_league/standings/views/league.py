"""The pages about the whole league."""

from dataclasses import replace
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse

from euchre_league.games.models import Status
from euchre_league.games.selectors import GameFilter, page_of_games
from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.standings import labels
from euchre_league.standings.charts.grid import grid_chart
from euchre_league.standings.choices import ranking_of
from euchre_league.standings.selectors.pairs import pair_metrics, pairs_points_variant, partner_grid
from euchre_league.standings.selectors.prizes import season_prizes
from euchre_league.standings.selectors.records import league_records
from euchre_league.standings.selectors.seasons import OVER, outcome_of, state_of
from euchre_league.standings.selectors.standings import Leader
from euchre_league.standings.selectors.view import InView
from euchre_league.standings.tables import marks
from euchre_league.standings.tables.charted import grid_table
from euchre_league.standings.tables.league import pairs_table, standings_table, stats_table
from euchre_league.standings.views.filters import Filtered, figures_page, points_from

GAMES_IN_PLAY = 4
SEASONS_A_PAGE = 12
ALL_TIME_ROWS = 10
# An address with any of these asks for the table, so the front page's cards would be in the way.
TABLE_QUERIES = {"season", "variant", "from", "to", "sort", "page"}


@figures_page
def standings(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    page = Filtered(access, ranked=True)
    view, table, ranking = page.view, standings_table(page.view), page.view.ranking
    wanted = GameFilter(status=Status.PLAYING)
    in_play, more_in_play = page_of_games(access.league, wanted, size=GAMES_IN_PLAY)
    season = view.whole_season
    crowned = season and not view.variant and state_of(view, season) == OVER
    return page.show(
        "standings",
        **page.paged(table, "rank"),
        champions=[row.player for row in table.rows if row.rank == 1] if crowned else [],
        ranking=ranking,
        kept_ranking=ranking != ranking_of(access.league),
        points_from=points_from(view.ranked, view.ranked.points_variant),
        season=season,
        is_front_page=not TABLE_QUERIES.intersection(request.GET),
        all_rows=table.rows,
        prizes=season_prizes(view) if view.ranked.nights_held else [],
        metrics=[labels.METRICS[name] for name in ranking.metrics],
        in_play=in_play,
        more_in_play=more_in_play,
    )


@figures_page
def pairs(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    page = Filtered(access, ranked=True)
    return page.show(
        "pairs",
        **page.paged(pairs_table(page.view), "rank"),
        metrics=[labels.METRICS[name] for name in pair_metrics(page.view)],
        points_from=points_from(page.view.ranked, pairs_points_variant(page.view)),
        league_tab="standings",
    )


@figures_page
def seasons(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    view = InView(access.league)
    page = Paginator(access.league.seasons.all(), SEASONS_A_PAGE).get_page(request.GET.get("page"))
    outcomes = [outcome_of(view, season) for season in page]
    table = standings_table(view)
    context = {
        "view": view,
        "page": page,
        "seasons": [
            (outcome, [(each.player, _score_of(each, outcome.view)) for each in outcome.leaders])
            for outcome in outcomes
        ],
        "points_from": points_from(view.ranked, view.ranked.points_variant),
        "table": replace(table, rows=table.rows[:ALL_TIME_ROWS]),
        "league_tab": "standings",
    }
    return show(access, "standings/seasons.html", context)


def _score_of(leader: Leader, view: InView) -> str:
    if view.ranking.by_nights:
        return marks.points(leader.figures[view.ranking.metrics[0]])
    return marks.tally(leader.record)


@figures_page
def stats(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    page = Filtered(access)
    source = points_from(page.view, page.view.points_variant)
    return page.show("stats", **page.paged(stats_table(page.view), "name"), points_from=source)


@figures_page
def records(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    page = Filtered(access, all_time=True)
    links = marks.Links(page.view)
    groups: dict[str, list[dict[str, Any]]] = {}
    for each in league_records(page.view):
        groups.setdefault(labels.variant_title(each.variant) if each.variant else "", []).append(
            {
                "label": labels.RECORDS[each.name],
                "size": marks.record_size(each.name, each.size),
                "holders": [links.name(player) for player in each.holders],
                "game": each.game,
                "unchecked": marks.unchecked(each.game),
            }
        )
    return page.show("records", groups=list(groups.items()))


@figures_page
def grid(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    page = Filtered(access)
    found = partner_grid(page.view)
    table = grid_table(found, marks.Links(page.view))
    return page.show("grid", grid=found, chart=grid_chart(found), table=table)
