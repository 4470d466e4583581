from django.http import HttpRequest, HttpResponse

from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit, league_page, show


@league_page(Role.WATCHER)
def competition_list(request: HttpRequest, visit: Visit) -> HttpResponse:
    return show(visit, "teams/list.html", {"page": visit.league.competitions.all()})
