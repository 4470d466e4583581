from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.organiser.log import page_of_log
from euchre_league.organiser.views.decorators import organisers_page


@organisers_page
@require_safe
def log(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    routine = request.GET.get("routine") == "true"
    lines, older = page_of_log(access.league, request.GET.get("cursor"), routine=routine)
    return show(access, "organiser/log.html", {"lines": lines, "older": older, "routine": routine})
