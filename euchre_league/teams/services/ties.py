"""Settling the order of teams that end a round robin level on everything."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, invalid
from euchre_league.games.services import Edit
from euchre_league.teams.later_matches import ask_about_later_results
from euchre_league.teams.models import Competition
from euchre_league.teams.schedule import Schedule
from euchre_league.teams.services.locks import locked, note


def settle_tie(competition: Competition, team_ids: Sequence[int], edit: Edit) -> Competition:
    """Put the teams of one dead tie in this order, best first."""
    with locked(competition) as competition:
        was = Schedule(competition)
        if not was.table_is_final:
            detail = _("A tie can be settled once every match of the round robin is over.")
            raise Problem(409, "table_not_final", detail)
        for tie in was.dead_ties:
            seeds = {team.pk: team.seed for team in tie.teams}
            if sorted(seeds) == sorted(team_ids):
                order = [seeds[each] for each in team_ids]
                others = [each for each in competition.settled_ties if not set(each) & set(order)]
                _save(competition, was, sorted([*others, order]), edit, "tie_settled")
                return competition
        detail = _("Name each of the teams that are level on everything, once.")
        raise invalid("teams", detail, "not_level")


def unsettle_ties(competition: Competition, edit: Edit) -> Competition:
    with locked(competition) as competition:
        _save(competition, Schedule(competition), [], edit, "ties_unsettled")
        return competition


def _save(
    competition: Competition, was: Schedule, orders: list[list[int]], edit: Edit, action: str
) -> None:
    if orders == competition.settled_ties:
        return
    competition.settled_ties = orders
    competition.save(update_fields=["settled_ties"])
    if not edit.drop_later:
        ask_about_later_results(was, Schedule(competition))
    note(competition, edit.actor, action)
