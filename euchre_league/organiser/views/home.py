from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.views.decorators.http import require_safe

from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.organiser.selectors import deleted_games, live_keys, open_games
from euchre_league.organiser.views.decorators import organisers_page


@organisers_page
@require_safe
def home(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    league = access.league
    today = league.day_of(timezone.now())
    context = {
        "players": league.players.filter(merged_into=None).count(),
        "season": league.seasons.filter(starts_on__lte=today, ends_on__gte=today).first(),
        "open_games": open_games(league).count(),
        "deleted_games": deleted_games(league).count(),
        "keys": live_keys(league).filter(scope="").count(),
    }
    return show(access, "organiser/home.html", context)
