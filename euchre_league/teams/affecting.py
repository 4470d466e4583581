"""Asking before a change takes a team, or a game, out of a later match."""

from django.utils.translation import gettext as _

from euchre_league.games.models import Game
from euchre_league.games.services import Question
from euchre_league.teams.fixtures import Fixture, Played
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.wording import score_text


def ask_about_later(was: Schedule, now: Schedule, changed: Game | None = None) -> None:
    """Raises the question, if there is one. The `changed` game itself needs none."""
    affected: list[tuple[Fixture, list[Played]]] = []
    teams_change = False
    for match_id, before in was.fixtures.items():
        after = now.fixtures[match_id]
        kept = [changed, *(each.game for each in after.games)]
        lost = [each for each in before.games if each.game not in kept]
        loses_a_team = any(team and team not in after.teams for team in before.teams)
        teams_change |= loses_a_team
        if lost or loses_a_team:
            affected.append((before, lost))
    if not affected:
        return
    games = [str(each.game.uuid) for _fixture, lost in affected for each in lost]
    detail = (
        _("This changes who went through, which affects: %(matches)s.")
        if teams_change
        else _("This leaves a game too many in its match: %(matches)s.")
    ) % {"matches": "; ".join(_named(*each) for each in affected)}
    if games:
        detail += " " + _("Those games would stay in the league, but no longer count here.")
    matches = [str(fixture.row.pk) for fixture, _lost in affected]
    raise Question(409, "affects_later", detail, matches=matches, games=games)


def _named(fixture: Fixture, lost: list[Played]) -> str:
    games = ", ".join(
        _("game %(number)s at %(score)s")
        % {"number": each.number, "score": score_text(each.scores)}
        for each in lost
    )
    return f"{fixture.title}, {fixture}" + (f" ({games})" if games else "")
