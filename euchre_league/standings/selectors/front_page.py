"""What a league's front page leads with, by how the group plays."""

from typing import NamedTuple

from euchre_league.events.models import Night
from euchre_league.leagues.models import Kind, League
from euchre_league.teams.schedule import Schedule


class Lead(NamedTuple):
    night: Night | None = None
    schedule: Schedule | None = None


def lead_of(league: League) -> Lead:
    """A weekly club's latest night, or the latest competition of a league of teams."""
    if league.kind == Kind.WEEKLY:
        return Lead(night=league.nights.first())
    if league.kind == Kind.TEAMS:
        latest = league.competitions.order_by("-drawn", "-starts_at", "-id").first()
        return Lead(schedule=Schedule(latest) if latest else None)
    return Lead()
