"""Making a league, and the page that hands over its keys."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from euchre_league.base import rate_limits
from euchre_league.base.addresses import shareable_url
from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.leagues import keyring
from euchre_league.leagues.access import require_sign_up
from euchre_league.leagues.keys import hand_out, link_of
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.leagues.services import found_league
from euchre_league.organiser.forms import LeagueForm
from euchre_league.organiser.selectors import live_keys
from euchre_league.organiser.views.decorators import organisers_page


def found(request: HttpRequest) -> HttpResponse:
    require_sign_up(request, Role.ORGANISER)
    form = LeagueForm(posted(request))
    if form.is_valid():
        rate_limits.NEW_LEAGUES.spend(request)
        with problems_as_errors(form):
            founded = found_league(**form.cleaned_data)
            keyring.hold(request, founded.organiser_key)
            return redirect("organiser:welcome", founded.league.slug)
    return render(request, "organiser/found.html", {"form": form})


@never_cache
@organisers_page
@require_safe
def welcome(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    scoring_key = live_keys(access.league).filter(role=Role.SCOREKEEPER, scope="").first()
    if scoring_key:
        hand_out(scoring_key, access.key)
    keys = {"organiser_link": access.key, "scorekeeper_link": scoring_key}
    links = {name: shareable_url(request, link_of(key)) for name, key in keys.items() if key}
    links["league_link"] = shareable_url(request, access.league.get_absolute_url())
    return show(access, "organiser/welcome.html", links)
