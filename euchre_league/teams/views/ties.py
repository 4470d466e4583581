"""The page on which an organiser settles dead ties."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from euchre_league.games.forms.base import GameForm
from euchre_league.games.views.decorators import edit_of
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess
from euchre_league.teams import services
from euchre_league.teams.models import Competition
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.table_forms import TieForm
from euchre_league.teams.views.decorators import competition_page, go_to, sent_by, show_page


@competition_page(Role.ORGANISER, to_post=Role.ORGANISER)
def ties(request: HttpRequest, access: LeagueAccess, competition: Competition) -> HttpResponse:
    data, dead_ties = sent_by(request, "settle"), Schedule(competition).dead_ties
    forms = [TieForm(data, tie) for tie in dead_ties]
    sent = next((form for form in forms if form.is_bound), None)
    if data and sent is None:
        messages.error(request, _("The table has changed meanwhile. Nothing was saved."))
        return go_to(competition.url("ties"))
    if sent is not None and sent.is_valid():
        with sent.showing_refusals():
            services.settle_tie(competition, sent.team_ids, edit_of(access, sent))
            messages.success(request, _("The tie is settled."))
            return go_to(competition.get_absolute_url())
    undo = GameForm(sent_by(request, "unsettle"))
    if undo.is_valid():
        with undo.showing_refusals():
            services.unsettle_ties(competition, edit_of(access, undo))
            return go_to(competition.url("ties"))
    context = {"forms": forms, "sent": sent, "settled": any(tie.settled for tie in dead_ties)}
    return show_page(access, competition, "ties", undo=undo, tab="competition", **context)
