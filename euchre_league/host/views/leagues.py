"""The list of every league, and what a host does to one."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from euchre_league.base.addresses import shareable_url
from euchre_league.base.exceptions import not_found
from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.host import selectors, services
from euchre_league.host.forms import NewLeagueForm, NewLinkForm, RemoveForm, SearchForm
from euchre_league.host.views.access import hosts_page, require_link
from euchre_league.leagues import keys
from euchre_league.leagues.access import Actor, find_league
from euchre_league.leagues.models import League
from euchre_league.organiser.services import delete_league, restore_league
from euchre_league.server.health import check_health

LEAGUES_A_PAGE = 20


@hosts_page
@require_safe
def home(request: HttpRequest) -> HttpResponse:
    form = SearchForm(request.GET)
    form.is_valid()  # A field with an error is shown with it, and filters nothing.
    words, show = form.cleaned_data.get("q", ""), form.cleaned_data.get("show", "")
    order = show if show in selectors.ORDERS else "recent"
    found = selectors.search_leagues(words, order, only_deleted=show == "deleted")
    page = Paginator(found, LEAGUES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "page": page,
        "summaries": selectors.summaries(list(page)),
        "health": check_health(),
        "expires_at": require_link(request).expires_at,
    }
    return render(request, "host/home.html", context)


@hosts_page
def new_league(request: HttpRequest) -> HttpResponse:
    form = NewLeagueForm(posted(request))
    if form.is_valid():
        with problems_as_errors(form):
            made = services.make_league(**form.cleaned_data)
            return _done(request, made, _("The league is made."))
    return render(request, "host/new_league.html", {"form": form})


@hosts_page
@require_safe
def league(request: HttpRequest, slug: str) -> HttpResponse:
    return _show(request, find_league(slug, even_deleted=True))


@hosts_page
@require_POST
def new_link(request: HttpRequest, slug: str) -> HttpResponse:
    league, form = find_league(slug, even_deleted=True), NewLinkForm(request.POST)
    if not form.is_valid():
        return _show(request, league, link_form=form)
    stop = form.cleaned_data["old_links"] == "stop"
    services.make_organisers_link(league, revoke_others=stop)
    if stop:
        return _done(request, league, _("Here is the new link. The old ones are turned off."))
    return _done(request, league, _("Here is the new link. The old ones still work."))


@hosts_page
@require_POST
def delete(request: HttpRequest, slug: str) -> HttpResponse:
    league = delete_league(find_league(slug, even_deleted=True), Actor())
    return _done(request, league, _("The league was deleted."))


@hosts_page
@require_POST
def restore(request: HttpRequest, slug: str) -> HttpResponse:
    league = restore_league(find_league(slug, even_deleted=True), Actor())
    return _done(request, league, _("The league is back, and its links work again."))


@hosts_page
@require_POST
def remove(request: HttpRequest, slug: str) -> HttpResponse:
    league, form = find_league(slug, even_deleted=True), RemoveForm(request.POST)
    if not form.is_valid():
        return _show(request, league, remove_form=form)
    services.remove_for_good(league)
    messages.success(request, _("%(name)s is being removed for good.") % {"name": league.name})
    return redirect("host:home")


def _show(
    request: HttpRequest,
    league: League,
    link_form: NewLinkForm | None = None,
    remove_form: RemoveForm | None = None,
) -> HttpResponse:
    if not (found := selectors.summaries([league])):
        raise not_found()
    key = selectors.link_just_made(league)
    context = {
        "summary": found[0],
        "new_link": key and shareable_url(request, keys.link_of(key)),
        "link_form": link_form or NewLinkForm(),
        "remove_form": remove_form or RemoveForm(),
    }
    with timezone.override(league.zone):
        return render(request, "host/league.html", context)


def _done(request: HttpRequest, league: League, message: str) -> HttpResponse:
    messages.success(request, message)
    return redirect("host:league", league.slug)
