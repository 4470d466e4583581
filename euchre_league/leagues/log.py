"""The league's log, for changes other than to one game."""

from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League, LogEntry


def note(league: League, actor: Actor, action: str, **details: object) -> None:
    """Add a line to the league's log. Give players by id, so that forgetting leaves no name."""
    LogEntry.objects.create(
        league=league, key_id=actor.key_id, user_id=actor.user_id, action=action, details=details
    )
