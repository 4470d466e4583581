"""The league's log, for changes other than to one game."""

from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League, LogEntry


def note(league: League, actor: Actor, action: str, **details: object) -> None:
    """Give players by id, so that one who is forgotten leaves no name here."""
    LogEntry.objects.create(
        league=league, key_id=actor.key_id, user_id=actor.user_id, action=action, details=details
    )
