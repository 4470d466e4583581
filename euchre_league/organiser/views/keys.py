import dataclasses

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from euchre_league.base.addresses import shareable_url
from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.leagues import keyring
from euchre_league.leagues.keys import hand_out, handed_out_through, link_of
from euchre_league.leagues.models import Key, Role
from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.organiser import services
from euchre_league.organiser.forms import KeepKeysForm, KeyNameForm, NewKeyForm
from euchre_league.organiser.selectors import live_keys, one_of, with_games
from euchre_league.organiser.services.keys import heir_of, is_last_organisers
from euchre_league.organiser.views.decorators import changes_in, done, organisers_page

PAGE = 25


@organisers_page
def keys(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    league = access.league
    form = NewKeyForm(posted(request))
    if form.is_valid():
        with problems_as_errors(form):
            made = services.add_key(league, access.actor, **form.cleaned_data)
            return done(access, _("The link is made. Pass it on."), "key", made.pk)
    narrow = live_keys(league).exclude(scope="").reverse()
    page = Paginator(narrow, PAGE).get_page(request.GET.get("page"))
    context = {
        "form": form,
        "keys": live_keys(league).filter(scope=""),
        "page": page,
        "narrow": with_games(league, list(page)),
        "revoked": league.keys.exclude(revoked_at=None).order_by("-revoked_at")[:PAGE],
    }
    return show(access, "organiser/keys.html", context)


@never_cache
@organisers_page
def key(request: HttpRequest, access: LeagueAccess, pk: str) -> HttpResponse:
    found = one_of(access.league.keys.all(), pk)
    form = KeyNameForm(posted(request), initial={"name": str(found)})
    if form.is_valid():
        with problems_as_errors(form):
            if changes := changes_in(form):
                found = services.rename_key(access.league, access.actor, found, **changes)
            return done(access, _("%(name)s is saved.") % {"name": found}, "keys")
    context: dict[str, object] = {"form": form, "key": found}
    if not found.revoked_at:
        hand_out(found, access.key)
        context |= {
            "link": shareable_url(request, link_of(found)),
            "is_last": is_last_organisers(access.league, found),
            "locks_me_out": _locks_me_out(access, found),
            "heir": heir_of(access.league, found),
            "keep_on_replace": _keep_form(access, found, "replace"),
            "keep_on_revoke": _keep_form(access, found, "revoke"),
        }
    return show(access, "organiser/key.html", context)


@organisers_page
@require_POST
def revoke(request: HttpRequest, access: LeagueAccess, pk: str) -> HttpResponse:
    found = one_of(access.league.keys.all(), pk)
    if _locks_me_out(access, found) and "sure" not in request.POST:
        messages.warning(
            request, _("This is the link that you are using, so it was not turned off.")
        )
        return redirect("organiser:key", access.league.slug, pk)
    actor = dataclasses.replace(access.actor, key_id=_key_in_use(access, found).pk)
    keep = _keep_form(access, found, "revoke").kept()
    replaced = services.revoke_key(access.league, actor, found, keep, renew_own=True)
    said = _("The link “%(key)s” was turned off.") % {"key": found}
    if replaced:
        _hold_instead(request, replaced)
        messages.success(request, said)
        return _show_own_new_key(access, *replaced.values())
    after = LeagueAccess(request, access.league)
    if after.can_organise:
        return done(access, said, "keys")
    messages.success(request, said)
    return redirect(access.league if after.allows(Role.WATCHER) else "/")


@organisers_page
@require_POST
def replace(request: HttpRequest, access: LeagueAccess, pk: str) -> HttpResponse:
    old = one_of(access.league.keys.all(), pk)
    keep = _keep_form(access, old, "replace").kept()
    replaced = services.replace_key(access.league, access.actor, old, keep, renew_own=True)
    _hold_instead(request, replaced)
    new = replaced.pop(old)
    if replaced:
        messages.success(request, _("The key “%(key)s” was replaced by a new one.") % {"key": old})
        return _show_own_new_key(access, *replaced.values())
    return done(access, _("The old link no longer works. This is the new one."), "key", new.pk)


def _keep_form(access: LeagueAccess, key: Key, action: str) -> KeepKeysForm:
    own = _key_in_use(access, key) if action == "revoke" else access.key
    heir = heir_of(access.league, key) if action == "revoke" and own == key else None
    ending = handed_out_through([key], [heir.pk] if heir else [])
    return KeepKeysForm(access.request.POST, ending, own, auto_id=f"{action}_%s")


def _hold_instead(request: HttpRequest, replaced: dict[Key, Key]) -> None:
    """Put each new key where the old one was held: this browser, its account, or both."""
    for old, new in replaced.items():
        keyring.held_by(request).filter(key=old).update(key=new)


def _show_own_new_key(access: LeagueAccess, key: Key) -> HttpResponse:
    said = _("Your own link was replaced too. Keep this new one somewhere safe.")
    messages.warning(access.request, said)
    return redirect("organiser:key", access.league.slug, key.pk)


def _key_in_use(access: LeagueAccess, leaving: Key) -> Key:
    """The organiser's key that this browser goes on with, or `leaving` if it holds no other."""
    others = [each for each in _held_organisers(access) if each != leaving]
    return others[0] if others and access.key == leaving else access.key or leaving


def _locks_me_out(access: LeagueAccess, key: Key) -> bool:
    return _held_organisers(access) == [key]


def _held_organisers(access: LeagueAccess) -> list[Key]:
    held = keyring.held_by(access.request).values("key")
    return list(live_keys(access.league).filter(role=Role.ORGANISER, scope="", pk__in=held))
