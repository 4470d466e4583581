"""A team leaving a competition, and coming back."""

from typing import cast

from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.games import services
from euchre_league.games.services import Edit, Question
from euchre_league.games.services.changes import reread
from euchre_league.teams.describe import score_text
from euchre_league.teams.fixtures import MatchGame
from euchre_league.teams.later_matches import ask_about_later_results
from euchre_league.teams.models import Competition, Team
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.selectors import team_among, teams_of
from euchre_league.teams.services.locks import locked, note


def withdraw(competition: Competition, team_id: int, results: str, edit: Edit) -> Team:
    """Withdraw a team. `results` is a `Withdrawal`, and replaces that of an earlier one.

    No forfeit is stored: `Schedule` works them out, so they follow every correction.
    """
    with locked(competition) as competition:
        was = Schedule(competition)
        team = team_among(teams_of(competition), team_id)
        if not competition.drawn:
            detail = _("The matches aren't drawn yet. Remove the team instead.")
            raise Problem(409, "not_drawn", detail)
        if team.withdrawn == results:
            return team
        in_play = [each.in_play for each in was.fixtures_of(team) if each.in_play]
        if not team.withdrawn:
            team.withdrawn_at = timezone.now()
            team.withdrew_in_playoff = competition.has_table and was.knockout_has_begun
        team.withdrawn = results
        team.save()
        if not edit.drop_later:
            _ask(was, Schedule(competition), in_play)
        for each in in_play:
            services.abandon(reread(each.game), edit)
        note(competition, edit.actor, "team_withdrew", team=team.pk)
        return team


def take_back_withdrawal(competition: Competition, team_id: int, edit: Edit) -> Team:
    with locked(competition) as competition:
        was = Schedule(competition)
        team = team_among(teams_of(competition), team_id)
        if team.withdrawn:
            team.withdrawn, team.withdrawn_at, team.withdrew_in_playoff = "", None, False
            team.save()
            if not edit.drop_later:
                ask_about_later_results(was, Schedule(competition))
            note(competition, edit.actor, "withdrawal_taken_back", team=team.pk)
        return team


def _ask(was: Schedule, now: Schedule, in_play: list[MatchGame]) -> None:
    """Ask about the team's games in play and about later results together: one yes answers both."""
    said = _("A game of this team is in play, at %(score)s. It would be abandoned.")
    detail = " ".join(said % {"score": score_text(each.scores)} for each in in_play)
    games = [str(each.game.uuid) for each in in_play]
    try:
        ask_about_later_results(was, now, *(each.game for each in in_play))
    except Question as later:
        more = later.more | {"games": games + cast(list[str], later.more["games"])}
        raise Question(409, later.code, f"{detail} {later.detail}".strip(), **more) from None
    if in_play:
        raise Question(409, "game_in_play", detail, games=games)
