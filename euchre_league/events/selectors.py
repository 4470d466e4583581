"""Finds a night, and checks who may open it."""

from django.http import HttpRequest

from euchre_league.base.exceptions import Problem, not_found
from euchre_league.events.models import MOST_TABLES, Night
from euchre_league.leagues.access import Access, find_league
from euchre_league.leagues.models import League, Role


def find_night(league: League, night_id: int) -> Night:
    night = league.nights.filter(pk=night_id).first()
    if night is None:
        raise not_found()
    return night


def watching_scopes(night: Night) -> list[str]:
    """Return the scopes of the night's own keys, any of which may watch it."""
    return [night.scope, *map(night.scope_of, range(1, MOST_TABLES + 1))]


def open_night(
    request: HttpRequest, slug: str, night_id: int, role: Role, table: int | None = None
) -> tuple[Night, Access]:
    """Find a night and require `role`. A table's key is a scorekeeper only at that `table`."""
    league = find_league(slug)
    try:
        night = find_night(league, night_id)
    except Problem:
        Access(request, league).require(role)
        raise
    scopes = watching_scopes(night)
    if role == Role.SCOREKEEPER:
        scopes = [night.scope_of(table)] if table else []
    access = Access(request, league, *scopes)
    access.require(role)
    return night, access
