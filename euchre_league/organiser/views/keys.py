from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from euchre_league.base.addresses import shareable_url
from euchre_league.base.forms import posted
from euchre_league.base.refusals import refusals_in
from euchre_league.leagues import keyring
from euchre_league.leagues.keys import link_of
from euchre_league.leagues.models import Key, Role
from euchre_league.leagues.pages import Visit, show
from euchre_league.organiser import services
from euchre_league.organiser.finding import live_keys, one_of, with_games
from euchre_league.organiser.forms import KeyNameForm, NewKeyForm
from euchre_league.organiser.services.keys import is_last_organisers
from euchre_league.organiser.views.pages import done, organisers_page

PAGE = 25


@organisers_page
def keys(request: HttpRequest, visit: Visit) -> HttpResponse:
    league = visit.league
    form = NewKeyForm(posted(request))
    if form.is_valid():
        with refusals_in(form):
            made = services.add_key(league, visit.actor, **form.cleaned_data)
            return done(visit, _("The key is made. Pass its link on."), "key", made.pk)
    narrow = live_keys(league).exclude(scope="").reverse()
    page = Paginator(narrow, PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "keys": live_keys(league).filter(scope=""),
        "page": page,
        "narrow": with_games(league, list(page)),
        "revoked": league.keys.exclude(revoked_at=None).order_by("-revoked_at")[:PAGE],
    }
    return show(visit, "organiser/keys.html", context)


@never_cache
@organisers_page
def key(request: HttpRequest, visit: Visit, pk: str) -> HttpResponse:
    found = one_of(visit.league.keys.all(), pk)
    form = KeyNameForm(posted(request), initial={"name": str(found)})
    if form.is_valid():
        with refusals_in(form):
            found = services.rename_key(visit.league, visit.actor, found, **form.cleaned_data)
            return done(visit, _("%(name)s is saved.") % {"name": found.name}, "keys")
    context = {
        "form": form,
        "key": found,
        "link": "" if found.revoked_at else shareable_url(request, link_of(found)),
        "is_last": is_last_organisers(visit.league, found),
        "locks_me_out": _locks_me_out(visit, found),
    }
    return show(visit, "organiser/key.html", context)


@organisers_page
@require_POST
def revoke(request: HttpRequest, visit: Visit, pk: str) -> HttpResponse:
    found = one_of(visit.league.keys.all(), pk)
    if _locks_me_out(visit, found) and "sure" not in request.POST:
        messages.warning(request, _("This is the key that you are using, so it was not revoked."))
        return redirect("organiser:key", visit.league.slug, pk)
    services.revoke_key(visit.league, visit.actor, found)
    said = _("The key “%(key)s” was revoked.") % {"key": found}
    after = Visit(request, visit.league)
    if after.can_organise:
        return done(visit, said, "keys")
    messages.success(request, said)
    return redirect(visit.league if after.allows(Role.WATCHER) else "/")


@organisers_page
@require_POST
def replace(request: HttpRequest, visit: Visit, pk: str) -> HttpResponse:
    old = one_of(visit.league.keys.all(), pk)
    new = services.replace_key(visit.league, visit.actor, old)
    if keyring.held_by(request).filter(key=old).exists():
        keyring.hold(request, new)
    return done(visit, _("The old link no longer works. This is the new one."), "key", new.pk)


def _locks_me_out(visit: Visit, key: Key) -> bool:
    held = keyring.held_by(visit.request).values("key")
    return list(live_keys(visit.league).filter(role=Role.ORGANISER, scope="", pk__in=held)) == [key]
