"""The pages that let a league's data out."""

from django import forms
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from euchre_league.base.exceptions import invalid
from euchre_league.events.selectors import open_night
from euchre_league.exchange import downloads
from euchre_league.games.models import Status
from euchre_league.games.selectors import GameFilter
from euchre_league.leagues.models import League, Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show
from euchre_league.leagues.periods import period_of
from euchre_league.standings.views.filters import ALL_TIME
from euchre_league.teams.selectors import find_competition
from scoring import VARIANTS


@require_safe
@league_page(Role.ORGANISER)
def exports(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    tables = {
        "standings": _("Standings"),
        "weeks": _("By week"),
        "stats": _("Stats"),
        "pairs": _("Pairs"),
        "games": _("A row a game"),
        "hands": _("A row a hand"),
    }
    return show(access, "exchange/exports.html", {"tables": tables, "league_tab": "organiser"})


@require_safe
@league_page(Role.ORGANISER)
def whole_league(
    request: HttpRequest, access: LeagueAccess, compressed: bool = False
) -> HttpResponseBase:
    return downloads.whole_league(access.league, compressed=compressed)


@require_safe
@league_page(Role.WATCHER)
def table(request: HttpRequest, access: LeagueAccess, name: str, kind: str) -> HttpResponseBase:
    return downloads.league_table(
        request, access.league, name, kind, _wanted(request, access.league)
    )


@require_safe
def night_table(request: HttpRequest, slug: str, night: int, kind: str) -> HttpResponseBase:
    return downloads.night_table(open_night(request, slug, night, Role.WATCHER)[0], kind)


@require_safe
@league_page(Role.WATCHER)
def team_table(
    request: HttpRequest, access: LeagueAccess, competition: int, kind: str
) -> HttpResponseBase:
    return downloads.competition_table(find_competition(access.league, competition), kind)


def _wanted(request: HttpRequest, league: League) -> GameFilter:
    """The filters of the page that the link was on."""
    form = forms.Form(request.GET)
    form.fields = {
        "season": forms.CharField(required=False),
        "from": forms.DateField(required=False),
        "to": forms.DateField(required=False),
        "variant": forms.ChoiceField(choices=[(name, name) for name in VARIANTS], required=False),
        "status": forms.ChoiceField(choices=Status.choices, required=False),
        "player": forms.ModelChoiceField(league.players.all(), required=False),
    }
    for name, errors in form.errors.items():
        raise invalid(name, f"{name}: {errors[0]}")
    said = form.cleaned_data
    season = None if said["season"] == ALL_TIME else said["season"]
    period = period_of(league, season, said["from"], said["to"])
    return GameFilter(period, said["player"], said["variant"] or None, said["status"] or None)
