"""The pages about the whole league."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from euchre_league.games.finding import GameFilter, page_of_games
from euchre_league.games.models import Status
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit, league_page
from euchre_league.standings import labels
from euchre_league.standings.choices import ranking_of
from euchre_league.standings.tables.league import pairs_table, standings_table, stats_table
from euchre_league.standings.views.filters import Filtered

GAMES_IN_PLAY = 4


@require_safe
@league_page(Role.WATCHER)
def standings(request: HttpRequest, visit: Visit) -> HttpResponse:
    page, ranking = Filtered(visit, this_season=True), ranking_of(visit.league)
    wanted = GameFilter(status=Status.PLAYING)
    in_play, more_in_play = page_of_games(visit.league, wanted, size=GAMES_IN_PLAY)
    return page.show(
        "standings",
        **page.paged(standings_table(page.view), "rank"),
        ranking=ranking,
        metrics=[labels.METRICS[name] for name in ranking.metrics],
        in_play=in_play,
        more_in_play=more_in_play,
    )


@require_safe
@league_page(Role.WATCHER)
def pairs(request: HttpRequest, visit: Visit) -> HttpResponse:
    page = Filtered(visit, this_season=True)
    return page.show("pairs", **page.paged(pairs_table(page.view), "rank"), league_tab="standings")


@require_safe
@league_page(Role.WATCHER)
def stats(request: HttpRequest, visit: Visit) -> HttpResponse:
    page = Filtered(visit, this_season=True)
    return page.show("stats", **page.paged(stats_table(page.view), "name"))
