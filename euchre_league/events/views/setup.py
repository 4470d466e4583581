"""A league's nights, a new one, and a night's settings."""

import copy
from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from euchre_league.base.forms import posted
from euchre_league.events import services
from euchre_league.events.forms import EditNightForm, NightForm, saved_with_rules
from euchre_league.events.models import Night
from euchre_league.events.purse_form import NO_MONEY, last_purse_field
from euchre_league.events.rules_form import NightRulesForm
from euchre_league.events.views.decorators import NightPage, organisers_page
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show

NIGHTS_A_PAGE = 30


@require_safe
@league_page(Role.WATCHER)
def nights(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    listed = access.league.nights.annotate(people=Count("attendees")).order_by("-day", "-id")
    page = Paginator(listed, NIGHTS_A_PAGE).get_page(request.GET.get("page"))
    return show(access, "events/list.html", {"page": page})


@league_page(Role.ORGANISER)
def new_night(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    usual = services.usual_night(access.league)
    form, rules = _forms(request, usual, NightForm)
    if usual.purse is not None:
        form.fields["money"] = last_purse_field(usual.purse)
    form.fields["uuid"] = forms.UUIDField(initial=uuid4, required=False, widget=forms.HiddenInput)

    def create(settings: dict[str, Any]) -> Night:
        settings |= {"purse": None} if settings.get("money") == NO_MONEY else {}
        return services.create_night(access.league, settings, access.actor, settings["uuid"])[0]

    if night := saved_with_rules(form, rules, create):
        first_page = "totals" if "totals" in request.POST else "players"
        return HttpResponseRedirect(night.url(first_page), status=303)
    context = {"form": form, "rules": rules}
    return show(access, "events/new.html", context, 400 if form.is_bound else 200)


@organisers_page
def settings(request: HttpRequest, page: NightPage) -> HttpResponse:
    night, actor = page.night, page.access.actor
    if "delete" in request.POST:
        services.delete_night(night, actor)
        messages.success(request, _("The night is deleted."))
        return HttpResponseRedirect(reverse("events:list", args=[night.league.slug]), status=303)
    form, rules = _forms(request, night, EditNightForm)

    def save(chosen: dict[str, Any]) -> Night:
        # Only what differs is written, as another phone may be saving at this moment.
        changed = {name: value for name, value in chosen.items() if value != getattr(night, name)}
        if "variant" in changed:
            changed["rules"] = chosen["rules"]
        return services.change_settings(night, changed, actor)

    if saved_with_rules(form, rules, save):
        messages.success(request, _("The night's settings are saved."))
        return page.go_to("night")
    context = {"form": form, "rules": rules}
    return page.show("settings", context, 400 if form.is_bound else 200)


def _forms(
    request: HttpRequest, night: Night, kind: type[NightForm]
) -> tuple[NightForm, NightRulesForm | None]:
    """Return the settings and rules forms.

    A page from before the start still sends the rules, so that a change is refused.
    """
    data = posted(request)
    form = kind(data, instance=copy.copy(night))
    fixed = night.current_round > 0 and "variant" not in request.POST
    return form, None if fixed else NightRulesForm(data, night)
