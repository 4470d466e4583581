from datetime import timedelta

from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.leagues.pages import LeagueAccess, show
from euchre_league.organiser import services
from euchre_league.organiser.forms import EditSeasonForm, SeasonForm
from euchre_league.organiser.selectors import one_of
from euchre_league.organiser.views.decorators import changes_in, done, organisers_page


@organisers_page
def seasons(request: HttpRequest, access: LeagueAccess) -> HttpResponse:
    league = access.league
    today = league.day_of(timezone.now())
    known = list(league.seasons.all())
    first_day = known[0].ends_on + timedelta(days=1) if known else today
    form = SeasonForm(posted(request), initial={"starts_on": first_day})
    if form.is_valid():
        with problems_as_errors(form):
            added = services.add_season(league, access.actor, **form.cleaned_data)
            return done(access, _("%(name)s is saved.") % {"name": added.name}, "seasons")
    return show(access, "organiser/seasons.html", {"form": form, "seasons": known, "today": today})


@organisers_page
def season(request: HttpRequest, access: LeagueAccess, pk: int) -> HttpResponse:
    found = one_of(access.league.seasons.all(), pk)
    now = {name: getattr(found, name) for name in SeasonForm.base_fields}
    form = EditSeasonForm(posted(request), initial=now)
    if form.is_valid():
        with problems_as_errors(form):
            found = services.change_season(access.league, access.actor, found, **changes_in(form))
            return done(access, _("%(name)s is saved.") % {"name": found.name}, "seasons")
    return show(access, "organiser/season.html", {"form": form, "season": found})


@organisers_page
@require_POST
def delete(request: HttpRequest, access: LeagueAccess, pk: int) -> HttpResponse:
    found = one_of(access.league.seasons.all(), pk)
    services.delete_season(access.league, access.actor, found)
    return done(access, _("%(name)s is deleted. Its games stay.") % {"name": found.name}, "seasons")
