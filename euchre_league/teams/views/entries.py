"""A competition's teams: entering and drawing them, and one team's page, where it can withdraw."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from euchre_league.base.forms import problems_as_errors
from euchre_league.games.forms.base import GameForm
from euchre_league.games.views.decorators import edit_of
from euchre_league.leagues.models import Player, Role
from euchre_league.leagues.pages import LeagueAccess
from euchre_league.leagues.roster import roster_of
from euchre_league.teams import services
from euchre_league.teams.forms import DrawForm, PasteTeamsForm, TeamForm
from euchre_league.teams.models import Competition
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.selectors import team_among, teams_of
from euchre_league.teams.table_forms import WithdrawalForm
from euchre_league.teams.views.decorators import competition_page, go_to, sent_by, show_page


@competition_page(Role.WATCHER, to_post=Role.ORGANISER)
def teams(request: HttpRequest, access: LeagueAccess, competition: Competition) -> HttpResponse:
    form = TeamForm(sent_by(request, "add"), access.league)
    paste = PasteTeamsForm(sent_by(request, "paste"), access.league)
    draw = DrawForm(sent_by(request, "draw"), competition)
    if draw.is_bound and competition.drawn:
        messages.success(request, _("The matches are drawn."))
        return go_to(competition.get_absolute_url())
    if draw.is_valid():
        with problems_as_errors(draw):
            services.draw(competition, access.actor)
            messages.success(request, _("The matches are drawn."))
            return go_to(competition.get_absolute_url())
    if sent := next((each for each in (form, paste) if each.is_valid()), None):
        with problems_as_errors(sent):
            entries = [form.entry] if sent is form else paste.entries
            count = len(services.add_teams(competition, entries, access.actor))
            said = ngettext("%(count)s team is entered.", "%(count)s teams are entered.", count)
            messages.success(request, said % {"count": count})
            return go_to(competition.url("teams"))
    context = {"teams": teams_of(competition), "roster": _roster(access)}
    return show_page(access, competition, "teams", form=form, paste=paste, draw=draw, **context)


@competition_page(Role.WATCHER, to_post=Role.ORGANISER)
def one_team(
    request: HttpRequest, access: LeagueAccess, competition: Competition, team: int
) -> HttpResponse:
    if sent_by(request, "remove"):
        services.remove_team(competition, team, access.actor)
        messages.success(request, _("The team is removed."))
        return go_to(competition.url("teams"))
    schedule = Schedule(competition)
    found = team_among(schedule.teams, team)
    form = TeamForm(sent_by(request, "change"), access.league, found)
    if form.is_valid():
        with problems_as_errors(form):
            services.change_team(competition, team, form.entry, access.actor)
            messages.success(request, _("The team is saved."))
            return go_to(competition.url("teams"))
    withdrawal = WithdrawalForm(sent_by(request, "withdraw"), found)
    if withdrawal.is_valid():
        with withdrawal.showing_refusals():
            results = withdrawal.cleaned_data["results"]
            services.withdraw(competition, team, results, edit_of(access, withdrawal))
            return go_to(found.get_absolute_url())
    come_back = GameForm(sent_by(request, "come_back"))
    if come_back.is_valid():
        with come_back.showing_refusals():
            services.take_back_withdrawal(competition, team, edit_of(access, come_back))
            messages.success(request, _("The team is back in."))
            return go_to(found.get_absolute_url())
    forms = {"form": form, "withdrawal": withdrawal, "come_back": come_back}
    context = {"team": found, "fixtures": schedule.fixtures_of(found), "roster": _roster(access)}
    return show_page(access, competition, "team", tab="teams", **forms, **context)


def _roster(access: LeagueAccess) -> list[Player]:
    """The names that an organiser's form suggests."""
    players = roster_of(access.league) if access.can_organise else []
    return [player for player in players if not player.retired]
