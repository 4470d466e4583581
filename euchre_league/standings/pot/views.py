"""The page of a season's pot. Others than organisers see only its published prizes."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from euchre_league.base.exceptions import not_found
from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.events.purse import envelopes
from euchre_league.events.purse_form import PurseForm
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess, league_page, show
from euchre_league.standings.pot.selectors import is_published, pot_of
from euchre_league.standings.pot.services import set_season_purse


@require_http_methods(["GET", "HEAD", "POST"])
@league_page(Role.WATCHER, to_post=Role.ORGANISER)
def pot(request: HttpRequest, access: LeagueAccess, season_id: int) -> HttpResponse:
    league = access.league
    season = league.seasons.filter(pk=season_id).first()
    if season is None:
        raise not_found()
    form = PurseForm(posted(request), season.purse, of_season=True)
    if form.is_valid():
        with problems_as_errors(form):
            set_season_purse(season, form.purse(), access.actor)
            messages.success(request, _("The purse is saved."))
            return HttpResponseRedirect(request.path, status=303)
    context: dict[str, Any] = {
        "season": season,
        "is_over": season.ends_on < league.day_of(timezone.now()),
    }
    context["league_tab"] = "standings"
    if access.can_organise or is_published(season):
        found = pot_of(league, season)
        context |= {"envelopes": envelopes(found.settlement), "behind": not found.up_to_date}
        context |= {"pot": found, "form": form} if access.can_organise else {}
    return show(access, "standings/pot.html", context, 400 if form.is_bound else 200)
