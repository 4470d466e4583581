"""A league's competitions, a new one, and a competition's overview and settings."""

import copy
from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_safe

from euchre_league.base.forms import SEEN, posted
from euchre_league.events.forms import saved_with_rules
from euchre_league.events.rules_form import TableOfFourRulesForm
from euchre_league.events.table_rules import PAIRS
from euchre_league.games.rules_form import RulesForm, rules_as_sentences
from euchre_league.games.views.decorators import FORM
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show
from euchre_league.teams import services
from euchre_league.teams.forms import DrawForm
from euchre_league.teams.models import Competition
from euchre_league.teams.page_table import team_table
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.services.draws import has_begun
from euchre_league.teams.services.setup import fixed_settings
from euchre_league.teams.settings_form import CompetitionForm
from euchre_league.teams.views.decorators import competition_page, go_to, sent_by, show_page

COMPETITIONS_A_PAGE = 30


@require_safe
@league_page(Role.WATCHER)
def competition_list(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    listed = access.league.competitions.annotate(size=Count("teams")).order_by("-starts_at", "-id")
    page = Paginator(listed, COMPETITIONS_A_PAGE).get_page(request.GET.get("page"))
    return show(access, "teams/list.html", {"page": page})


@require_http_methods(FORM)
@league_page(Role.ORGANISER)
def new_competition(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    form, rules = _forms(posted(request), services.usual_competition(access.league), {})
    form.fields["uuid"] = forms.UUIDField(initial=uuid4, required=False, widget=forms.HiddenInput)

    def create(chosen: dict[str, Any]) -> Competition:
        return services.create_competition(access.league, chosen, access.actor, chosen["uuid"])[0]

    if competition := saved_with_rules(form, rules, create):
        return go_to(competition.url("teams"))
    context = {"form": form, "rules": rules}
    return show(access, "teams/new.html", context, 400 if form.is_bound else 200)


@competition_page(Role.WATCHER)
def overview(request: HttpRequest, access: LeagueAccess, competition: Competition) -> HttpResponse:
    schedule = Schedule(competition)
    open_rounds = [r for r in schedule.round_robin if not all(each.over for each in r.fixtures)]
    return show_page(
        access,
        competition,
        "competition",
        schedule=schedule,
        table=team_table(schedule),
        next_round=open_rounds[0] if open_rounds else None,
        house_rules=rules_as_sentences(competition.game_rules),
    )


@competition_page(Role.ORGANISER, to_post=Role.ORGANISER)
def settings(request: HttpRequest, access: LeagueAccess, competition: Competition) -> HttpResponse:
    if sent_by(request, "delete"):
        services.delete_competition(competition, access.actor)
        messages.success(request, _("The competition is deleted."))
        return go_to(reverse("teams:list", args=[access.league.slug]))
    take_back = DrawForm(sent_by(request, "take_back"), competition)
    if take_back.is_bound:
        return _take_back_draw(request, access, competition, take_back)
    fixed = fixed_settings(competition)
    form, rules = _forms(posted(request), competition, fixed)
    if saved_with_rules(
        form, rules, lambda new: services.change_settings(competition, new, access.actor)
    ):
        messages.success(request, _("The competition's settings are saved."))
        return go_to(competition.get_absolute_url())
    context = {"why_fixed": list(dict.fromkeys(fixed.values())), "begun": has_begun(competition)}
    return show_page(
        access, competition, "settings", form=form, rules=rules, take_back=take_back, **context
    )


def _take_back_draw(
    request: HttpRequest, access: LeagueAccess, competition: Competition, form: DrawForm
) -> HttpResponse:
    if competition.drawn and not form.is_valid():
        messages.error(request, " ".join(map(str, form.non_field_errors())))
        return go_to(competition.url("settings"))
    services.take_back_draw(competition, access.actor)
    messages.success(request, _("The draw is taken back."))
    return go_to(competition.url("teams"))


def _forms(
    data: Any, competition: Competition, fixed: dict[str, str]
) -> tuple[CompetitionForm, RulesForm | None]:
    form = CompetitionForm(data, instance=copy.copy(competition))
    # A page from before a setting was fixed still sends it, and a change to it must be refused.
    sent = set(data) if data and SEEN in data else set()
    form.leave_out(fixed, unless_in=sent)
    if "rules" in fixed and "variant" not in sent:
        return form, None
    return form, TableOfFourRulesForm(data, competition.game_rules, competition.league, PAIRS)
