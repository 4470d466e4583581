"""The page that lists, saves and deletes a league's own presets."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from euchre_league.base.forms import posted
from euchre_league.games import services
from euchre_league.games.forms.presets import PresetForm
from euchre_league.games.presets import saved_choices, usual_rules
from euchre_league.games.rules_form import RulesForm
from euchre_league.games.views.decorators import FORM
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show


@league_page(Role.SCOREKEEPER)
@require_http_methods(FORM)
def presets(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    league = access.league
    form = PresetForm(posted(request))
    rules = RulesForm(posted(request), usual_rules(league), league=league)
    if all([form.is_valid(), rules.is_valid()]):
        name, summary = form.cleaned_data["name"], form.cleaned_data["summary"]
        with form.showing_refusals():
            services.save_preset(league, access.actor, name, rules.rules, summary)
            messages.success(request, _("The rules are saved."))
            return redirect("games:presets", league.slug)
    context = {
        "base": "base/league.html",
        "form": form,
        "rules": rules,
        "saved": saved_choices(league),
    }
    return show(access, "games/presets.html", context, 400 if form.errors or rules.errors else 200)


@league_page(Role.ORGANISER)
@require_POST
def delete(request: HttpRequest, access: LeagueAccess, preset: int) -> HttpResponse:
    services.delete_preset(access.league, access.actor, preset)
    messages.success(request, _("The saved rules are deleted. Games played by them keep them."))
    return redirect("games:presets", access.league.slug)
