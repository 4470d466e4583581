import dataclasses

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
from euchre_league.leagues.keys import hand_out, handed_out_through, link_of
from euchre_league.leagues.models import Key, Role
from euchre_league.leagues.pages import Visit, show
from euchre_league.organiser import services
from euchre_league.organiser.forms import KeepKeysForm, KeyNameForm, NewKeyForm
from euchre_league.organiser.selectors import live_keys, one_of, with_games
from euchre_league.organiser.services.keys import heir_of, is_last_organisers
from euchre_league.organiser.views.pages import changes_in, done, organisers_page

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
            if changes := changes_in(form):
                found = services.rename_key(visit.league, visit.actor, found, **changes)
            return done(visit, _("%(name)s is saved.") % {"name": found}, "keys")
    context: dict[str, object] = {"form": form, "key": found}
    if not found.revoked_at:
        hand_out(found, visit.key)
        context |= {
            "link": shareable_url(request, link_of(found)),
            "is_last": is_last_organisers(visit.league, found),
            "locks_me_out": _locks_me_out(visit, found),
            "heir": heir_of(visit.league, found),
            "keep_on_replace": _keep_form(visit, found, "replace"),
            "keep_on_revoke": _keep_form(visit, found, "revoke"),
        }
    return show(visit, "organiser/key.html", context)


@organisers_page
@require_POST
def revoke(request: HttpRequest, visit: Visit, pk: str) -> HttpResponse:
    found = one_of(visit.league.keys.all(), pk)
    if _locks_me_out(visit, found) and "sure" not in request.POST:
        messages.warning(request, _("This is the key that you are using, so it was not revoked."))
        return redirect("organiser:key", visit.league.slug, pk)
    actor = dataclasses.replace(visit.actor, key_id=_key_in_use(visit, found).pk)
    keep = _keep_form(visit, found, "revoke").kept()
    replaced = services.revoke_key(visit.league, actor, found, keep, renew_own=True)
    said = _("The key “%(key)s” was revoked.") % {"key": found}
    if replaced:
        _hold_instead(request, replaced)
        messages.success(request, said)
        return _show_own_new_key(visit, *replaced.values())
    after = Visit(request, visit.league)
    if after.can_organise:
        return done(visit, said, "keys")
    messages.success(request, said)
    return redirect(visit.league if after.allows(Role.WATCHER) else "/")


@organisers_page
@require_POST
def replace(request: HttpRequest, visit: Visit, pk: str) -> HttpResponse:
    old = one_of(visit.league.keys.all(), pk)
    keep = _keep_form(visit, old, "replace").kept()
    replaced = services.replace_key(visit.league, visit.actor, old, keep, renew_own=True)
    _hold_instead(request, replaced)
    new = replaced.pop(old)
    if replaced:
        messages.success(request, _("The key “%(key)s” was replaced by a new one.") % {"key": old})
        return _show_own_new_key(visit, *replaced.values())
    return done(visit, _("The old link no longer works. This is the new one."), "key", new.pk)


def _keep_form(visit: Visit, key: Key, action: str) -> KeepKeysForm:
    own = _key_in_use(visit, key) if action == "revoke" else visit.key
    heir = heir_of(visit.league, key) if action == "revoke" and own == key else None
    ending = handed_out_through([key], [heir.pk] if heir else [])
    return KeepKeysForm(visit.request.POST, ending, own, auto_id=f"{action}_%s")


def _hold_instead(request: HttpRequest, replaced: dict[Key, Key]) -> None:
    """Each new key goes where the old one was: to this browser, its account, or both."""
    for old, new in replaced.items():
        keyring.held_by(request).filter(key=old).update(key=new)


def _show_own_new_key(visit: Visit, key: Key) -> HttpResponse:
    said = _("Your own link was replaced too. Keep this new one somewhere safe.")
    messages.warning(visit.request, said)
    return redirect("organiser:key", visit.league.slug, key.pk)


def _key_in_use(visit: Visit, leaving: Key) -> Key:
    """The organiser's key that this browser goes on with, or `leaving` if it holds no other."""
    others = [each for each in _held_organisers(visit) if each != leaving]
    return others[0] if others and visit.key == leaving else visit.key or leaving


def _locks_me_out(visit: Visit, key: Key) -> bool:
    return _held_organisers(visit) == [key]


def _held_organisers(visit: Visit) -> list[Key]:
    held = keyring.held_by(visit.request).values("key")
    return list(live_keys(visit.league).filter(role=Role.ORGANISER, scope="", pk__in=held))
