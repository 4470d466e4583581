"""Making a league, and the pages that hand over its links."""

from django.conf import settings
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
from euchre_league.leagues.models import Role, Visibility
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
    links = {
        "organiser_link": _link(access, Role.ORGANISER),
        "scorekeeper_link": _link(access, Role.SCOREKEEPER),
        "league_link": shareable_url(request, access.league.get_absolute_url()),
        "host_contact": settings.HOST_CONTACT,
    }
    return show(access, "organiser/welcome.html", links)


@never_cache
@organisers_page
@require_safe
def link_sheet(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    """The links to print. The page to pin up holds none that can change anything."""
    is_private = access.league.visibility == Visibility.PRIVATE
    address = shareable_url(request, access.league.get_absolute_url())
    context = {
        "organiser": _link(access, Role.ORGANISER),
        "scorekeeper": _link(access, Role.SCOREKEEPER),
        "members": _link(access, Role.WATCHER) if is_private else address,
        "host_contact": settings.HOST_CONTACT,
    }
    return show(access, "organiser/link_sheet.html", context)


def _link(access: LeagueAccess, role: Role) -> str:
    """The organiser's own link, or the league's oldest for another role, or "" if it has none."""
    others = live_keys(access.league).filter(role=role, scope="")
    if not (key := access.key if role == Role.ORGANISER else others.first()):
        return ""
    hand_out(key, access.key)
    return shareable_url(access.request, link_of(key))
