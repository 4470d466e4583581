"""Signing up, in and out, and getting back in without the password."""

from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.auth.views import PasswordResetConfirmView
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from euchre_league.accounts import forms, mail
from euchre_league.accounts.views.decorators import done
from euchre_league.base import rate_limits
from euchre_league.base.forms import posted
from euchre_league.leagues.access import may_sign_up, require_sign_up
from euchre_league.leagues.models import Role


@never_cache
@sensitive_post_parameters()
def sign_in(request: HttpRequest) -> HttpResponse:
    form = forms.SignInForm(request, posted(request))
    if form.is_valid():
        auth.login(request, form.user)
        return done(request, _("You are signed in."))
    context = {"form": form, "may_sign_up": may_sign_up(request, Role.WATCHER)}
    return render(request, "accounts/sign_in.html", context)


@never_cache
@sensitive_post_parameters()
def sign_up(request: HttpRequest) -> HttpResponse:
    if request.user.is_authenticated:
        return redirect("accounts:account")
    require_sign_up(request, Role.WATCHER)
    form = forms.SignUpForm(posted(request), with_email=settings.MAIL_IS_SET_UP)
    if form.is_bound:
        rate_limits.NEW_ACCOUNTS.spend(request)
    if form.is_valid():
        form.user.set_password(form.cleaned_data["password"])
        try:
            with transaction.atomic():
                form.user.save()
        except IntegrityError:
            form.add_error("username", form.name_taken())
        else:
            auth.login(request, form.user)
            return done(request, _("Your account is ready."))
    return render(request, "accounts/sign_up.html", {"form": form})


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    if not request.user.is_authenticated:
        return redirect("accounts:account")
    auth.logout(request)
    return done(request, _("You are signed out. This device opens only what it did before."))


def reset(request: HttpRequest) -> HttpResponse:
    form = forms.ResetForm(posted(request)) if settings.MAIL_IS_SET_UP else None
    if form and form.is_valid():
        rate_limits.LOG_INS.spend(request)
        mail.send_reset_links(form.cleaned_data["email"])
        return done(request, _("If an account has that address, a link is on its way to it."))
    return render(request, "accounts/reset.html", {"form": form})


class NewPassword(PasswordResetConfirmView):
    """Django's reset view, which moves the token out of the address before it renders."""

    form_class = forms.NewPasswordForm  # type: ignore[assignment]  # It needs only `save`.
    template_name = "accounts/new_password.html"
    success_url = "/"

    def form_valid(self, form: Any) -> HttpResponse:
        super().form_valid(form)
        if self.request.user.is_authenticated:
            auth.logout(self.request)
        return done(self.request, _("Your password is changed. Sign in with it."))
