"""What someone who is signed in can see and change."""

from typing import TypeVar

from django.conf import settings
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.models import User
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from euchre_league.accounts import forms, services
from euchre_league.accounts.memberships import memberships_of
from euchre_league.accounts.views.entering import sign_in
from euchre_league.accounts.views.pages import done, signed_in
from euchre_league.base.forms import posted
from euchre_league.base.problems import invalid
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import Visit, league_page, show
from euchre_league.leagues.roster import roster_of

Form = TypeVar("Form", bound=forms.OwnerForm)


@never_cache
def account(request: HttpRequest) -> HttpResponse:
    if not isinstance(request.user, User):
        return sign_in(request)
    context = {
        "memberships": memberships_of(request, request.user.pk),
        "mail_is_set_up": settings.MAIL_IS_SET_UP,
    }
    return render(request, "accounts/account.html", context)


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
    form = _owners_form(forms.OwnerForm, request, user)
    if form.is_valid():
        services.delete_account(request, user)
        return done(request, _("Your account is deleted. Its keys are now in this browser."))
    return render(request, "accounts/delete.html", {"form": form})


@league_page(Role.WATCHER)
@signed_in
def me(request: HttpRequest, user: User, visit: Visit) -> HttpResponse:
    league = visit.league
    if request.method == "POST":
        form = forms.ClaimForm(request.POST)
        if not form.is_valid():
            raise invalid("player", _("This league has no such player."), "unknown_player")
        services.claim_player(user.pk, league, form.cleaned_data["player"])
        return done(request, _("Saved."))
    context = {
        "players": [player for player in roster_of(league) if not player.forgotten],
        "me": services.claimed_player(user.pk, league),
    }
    return show(visit, "accounts/me.html", context)


@league_page(Role.WATCHER)
@signed_in
@require_POST
def leave(request: HttpRequest, user: User, visit: Visit) -> HttpResponse:
    services.leave_league(request, user.pk, visit.league)
    return done(request, _("%(league)s is off your account.") % {"league": visit.league.name})


def _owners_form(kind: type[Form], request: HttpRequest, user: User) -> Form:
    if request.method == "POST":
        forms.spend_a_try(request, user.username)
    return kind(user, posted(request), initial={"email": user.email})
