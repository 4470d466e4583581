"""A league's list of games."""

from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from euchre_league.games.forms.filters import FilterForm
from euchre_league.games.models import Game
from euchre_league.games.selectors import page_of_games
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show

GAMES_A_PAGE = 24


@league_page(Role.WATCHER)
@require_safe
def games(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    form = FilterForm(request.GET, access.league)
    found: list[Game] = []
    cursor = None
    if form.is_valid():
        with form.showing_refusals():
            after = request.GET.get("cursor")
            found, cursor = page_of_games(access.league, form.wanted(), after, GAMES_A_PAGE)
    context = {"base": "base/league.html", "form": form, "games": found, "cursor": cursor}
    return show(access, "games/list.html", context, form.status)
