"""The list of matches, one match, and moving a round."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from euchre_league.base.forms import posted, problems_as_errors
from euchre_league.games.selectors import with_players
from euchre_league.games.views.decorators import edit_of
from euchre_league.leagues.models import Role
from euchre_league.leagues.pages import LeagueAccess
from euchre_league.teams import services
from euchre_league.teams.match_forms import ForfeitForm, MatchGameForm, MoveForm, MoveRoundForm
from euchre_league.teams.models import Competition
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.views.decorators import competition_page, go_to, sent_by, show_page


@competition_page(Role.WATCHER)
def matches(request: HttpRequest, access: LeagueAccess, competition: Competition) -> HttpResponse:
    return show_page(access, competition, "matches", schedule=Schedule(competition))


@competition_page(Role.WATCHER, to_post=Role.SCOREKEEPER)
def one_match(
    request: HttpRequest, access: LeagueAccess, competition: Competition, match: int
) -> HttpResponse:
    if sent_by(request, "move", "forfeit"):
        access.require(Role.ORGANISER)
    fixture = Schedule(competition).fixture(match)
    here, teams = fixture.row.get_absolute_url(), [team for team in fixture.teams if team]
    move = MoveForm(sent_by(request, "move"), initial={"starts_at": fixture.row.starts_at})
    if move.is_valid():
        with problems_as_errors(move):
            services.move_match(competition, match, move.cleaned_data["starts_at"], access.actor)
            messages.success(request, _("The match is moved."))
            return go_to(here)
    play = forfeit = None
    if len(teams) == 2:
        play = MatchGameForm(sent_by(request, "start", "score"), fixture, teams)
        forfeit = ForfeitForm(sent_by(request, "forfeit"), fixture, teams)
        if play.outdated or forfeit.outdated:
            messages.error(request, _("This match has other teams now. Nothing was saved."))
            return go_to(here)
    elif sent_by(request, "start", "score", "forfeit"):
        messages.error(request, fixture.result or _("This match doesn't have both its teams yet."))
    if play is not None and play.is_valid():
        with play.showing_refusals():
            game = services.play(competition, match, play.game_input, edit_of(access, play))[0]
            return go_to(here if play.on_paper else game.get_absolute_url())
        play.accept_seated()
    if forfeit is not None and forfeit.is_valid():
        with forfeit.showing_refusals():
            edit, choice = edit_of(access, forfeit), forfeit.cleaned_data.get("game")
            services.forfeit(competition, match, forfeit.team_ids, edit, choice)
            return go_to(here)
    with_players([*(each.game for each in fixture.games), *fixture.set_aside])
    forms = {"move": move, "play": play, "forfeit": forfeit}
    return show_page(access, competition, "match", fixture=fixture, tab="matches", **forms)


@competition_page(Role.ORGANISER, to_post=Role.ORGANISER)
def one_round(
    request: HttpRequest, access: LeagueAccess, competition: Competition, stage: str, number: int
) -> HttpResponse:
    found = Schedule(competition).round(stage, number)
    form = MoveRoundForm(posted(request), initial={"starts_at": found.starts_at})
    if form.is_valid():
        when, later_too = form.cleaned_data["starts_at"], form.cleaned_data["later_too"]
        with problems_as_errors(form):
            services.move_round(competition, stage, number, when, access.actor, later_too=later_too)
            messages.success(request, _("The round is moved."))
            return go_to(competition.url("matches"))
    return show_page(access, competition, "round", round=found, form=form, tab="matches")
