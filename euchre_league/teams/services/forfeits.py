"""Giving a match up."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.games import services
from euchre_league.games.services import Edit
from euchre_league.games.services.changes import reread
from euchre_league.teams.describe import score_text
from euchre_league.teams.fixtures import MatchGame
from euchre_league.teams.later_matches import ask_about_later
from euchre_league.teams.models import Competition, Forfeit
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.services.games import both_teams, match_over, team_withdrew
from euchre_league.teams.services.locks import locked, note

# What can become of a game that is in play when its match is forfeited.
GAME_CHOICES = ABANDON, KEEP = ("abandon", "keep")


def forfeit(
    competition: Competition,
    match_id: int,
    team_ids: Sequence[int],
    edit: Edit,
    game: str | None = None,
) -> None:
    """Record that these teams forfeit, in place of any that did. No teams takes a forfeit back.

    If both teams of a knock-out match forfeit, both are out of the competition.
    `game` is one of `GAME_CHOICES`, for a game in play. Without it, `edit.drop_later` abandons it.
    """
    with locked(competition) as competition:
        was = Schedule(competition)
        fixture = was.fixture(match_id)
        teams = both_teams(fixture)
        if not set(team_ids) <= {team.pk for team in teams}:
            raise invalid("teams", _("That team is not in this match."), "not_in_match")
        giving_up = [team for team in teams if team.pk in team_ids]
        if giving_up == fixture.forfeited:
            return
        if fixture.by_withdrawal or fixture.void:
            raise team_withdrew()
        if fixture.played_out and not fixture.forfeited:
            raise match_over()
        in_play = fixture.in_play
        if in_play:
            _settle_game_in_play(in_play, game, edit)
        Forfeit.objects.filter(match=fixture.row, team__in=teams, opponent__in=teams).delete()
        for team in giving_up:
            Forfeit.objects.create(match=fixture.row, team=team, opponent=teams[team == teams[0]])
        if not edit.drop_later:
            ask_about_later(was, Schedule(competition), in_play.game if in_play else None)
        note(competition, edit.actor, "match_forfeited" if giving_up else "forfeit_taken_back")


def _settle_game_in_play(in_play: MatchGame, choice: str | None, edit: Edit) -> None:
    if choice is None and not edit.drop_later:
        detail = _("Game %(number)s is in play, at %(score)s. Say what becomes of it.")
        detail %= {"number": in_play.number, "score": score_text(in_play.scores)}
        raise Problem(409, "game_in_play", detail, field="game", games=[str(in_play.game.uuid)])
    if choice != KEEP:
        services.abandon(reread(in_play.game), edit)
