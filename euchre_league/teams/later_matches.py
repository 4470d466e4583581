"""Asking before a change takes a team, or a game, out of a later match."""

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.games.models import Game
from euchre_league.games.services import Question
from euchre_league.teams.describe import score_text
from euchre_league.teams.fixtures import Fixture, MatchGame
from euchre_league.teams.schedule import Schedule

Affected = list[
    tuple[Fixture, list[MatchGame]]
]  # each match as it was, with the games that it loses


def ask_about_later(was: Schedule, now: Schedule, changed: Game | None = None) -> None:
    """Raise a `Question` if a change takes a team or another game out of a later match."""
    _ask(_affected(was, now, changed), now)


def ask_about_later_results(was: Schedule, now: Schedule, *changed: Game) -> None:
    """Raise a `Question` if a change that is meant to move teams undoes a game or a forfeit."""
    affected = _affected(was, now, *changed)
    _ask([(before, lost) for before, lost in affected if lost or _was_given_up(before)], now)


def _ask(affected: Affected, now: Schedule) -> None:
    if not affected:
        return
    teams_change = any(_loses_a_team(before, now) for before, _lost in affected)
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


def check_for_narrow_key(was: Schedule, now: Schedule, changed: Game, *, confirmed: bool) -> None:
    """Refuse a change by a game's own key that undoes another result, and name no match."""
    affected = _affected(was, now, changed)
    if any(lost or _was_given_up(before) for before, lost in affected):
        detail = _("Later games rest on this result. Ask the organiser to correct it.")
        raise Problem(403, "forbidden", detail)
    if affected and not confirmed:
        detail = _("This changes who went through.")
        raise Question(409, "affects_later", detail, matches=[], games=[])


def _affected(was: Schedule, now: Schedule, *changed: Game | None) -> Affected:
    affected: Affected = []
    for match_id, before in was.fixtures.items():
        kept = [*changed, *(each.game for each in now.fixtures[match_id].games)]
        lost = [each for each in before.games if each.game not in kept]
        if lost or _loses_a_team(before, now):
            affected.append((before, lost))
    return affected


def _was_given_up(fixture: Fixture) -> bool:
    return bool(fixture.forfeited) and not fixture.by_withdrawal


def _loses_a_team(before: Fixture, now: Schedule) -> bool:
    return any(team and team not in now.fixtures[before.row.pk].teams for team in before.teams)


def _named(fixture: Fixture, lost: list[MatchGame]) -> str:
    games = ", ".join(
        _("game %(number)s at %(score)s")
        % {"number": each.number, "score": score_text(each.scores)}
        if each.scores
        else _("game %(number)s") % {"number": each.number}
        for each in lost
    )
    return f"{fixture.title}, {fixture}" + (f" ({games})" if games else "")
