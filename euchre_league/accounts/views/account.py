"""The pages of a signed-in account."""

from typing import TypeVar

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from euchre_league.accounts import forms, services
from euchre_league.accounts.memberships import memberships_of
from euchre_league.accounts.views.decorators import done, signed_in
from euchre_league.accounts.views.sign_in import sign_in
from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.leagues import keyring
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show
from euchre_league.leagues.roster import roster_of

Form = TypeVar("Form", bound=forms.OwnerForm)


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return sign_in(request)
    context = {
        "memberships": memberships_of(request, request.user.pk),
        "offer": forms.AddKeysForm(None, services.keys_on_offer(request, request.user)),
        "mail_is_set_up": settings.MAIL_IS_SET_UP,
    }
    return render(request, "accounts/account.html", context)


@signed_in
@require_POST
def add_keys(request: HttpRequest, user: User) -> HttpResponse:
    keys = forms.AddKeysForm(request.POST, services.keys_on_offer(request, user)).ticked()
    if not keys:
        messages.warning(request, _("Tick the links that are yours, then try again."))
        return redirect("accounts:account")
    services.add_keys(user, keys)
    return done(request, _("They are in your account, and will follow you wherever you sign in."))


@signed_in
def password(request: HttpRequest, user: User) -> HttpResponse:
    form = _owners_form(forms.ChangePasswordForm, request, user)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        return done(request, _("Your password is changed, and other devices are signed out."))
    return render(request, "accounts/password.html", {"form": form})


@signed_in
def email(request: HttpRequest, user: User) -> HttpResponse:
    form = _owners_form(forms.EmailForm, request, user)
    if form.is_valid():
        user.email = form.cleaned_data["email"]
        user.save(update_fields=["email"])
        return done(request, _("Your email address is saved."))
    return render(request, "accounts/email.html", {"form": form})


@signed_in
def delete(request: HttpRequest, user: User) -> HttpResponse:
    form = _owners_form(forms.DeleteForm, request, user)
    if form.is_valid():
        not_mine = form.cleaned_data["not_mine"]
        services.delete_account(request, user, leave_keys=not not_mine)
        if not_mine:
            return done(request, _("Your account is deleted."))
        return done(request, _("Your account is deleted. This device can still open its leagues."))
    return render(request, "accounts/delete.html", {"form": form})


@league_page(Role.WATCHER)
@signed_in
def me(request: HttpRequest, user: User, access: LeagueAccess) -> HttpResponse:
    league = access.league
    players = [player for player in roster_of(league) if not player.forgotten]
    form = forms.ClaimForm(posted(request), players, services.claimed_player(user.pk, league))
    if form.is_valid():
        with problems_as_errors(form):
            # A claim on a merged duplicate stays with it, for when the merge is undone.
            if form.cleaned_data["player"] != form.initial["player"]:
                services.claim_player(user.pk, league, form.cleaned_data["player"])
            return done(request, _("Saved."))
    own = keyring.held_by_browser(request).filter(key__league=league, key__revoked_at=None)
    context = {
        "form": form,
        "browser_has_keys": own.exists(),
        "is_last_organiser": services.holds_last_organisers_key(request, league),
    }
    return show(access, "accounts/me.html", context, 400 if form.errors else 200)


@league_page(Role.WATCHER)
@signed_in
@require_POST
def leave(request: HttpRequest, user: User, access: LeagueAccess) -> HttpResponse:
    if services.holds_last_organisers_key(request, access.league) and "sure" not in request.POST:
        said = _("You hold the league's last organiser's link, so nothing was given up.")
        messages.warning(request, said)
        return redirect("accounts:me", access.league.slug)
    services.leave_league(request, user.pk, access.league, browser_too="browser" in request.POST)
    return done(request, _("%(league)s is off your account.") % {"league": access.league.name})


def _owners_form(kind: type[Form], request: HttpRequest, user: User) -> Form:
    if request.method == "POST":
        forms.spend_a_try(request, user.username)
    return kind(user, posted(request), initial={"email": user.email})
