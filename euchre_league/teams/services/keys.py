"""The key in a private league's calendar address, which opens that feed and nothing else."""

from django.utils.translation import gettext as _

from euchre_league.base.text import LONGEST_NAME
from euchre_league.leagues.access import Actor
from euchre_league.leagues.keys import key_for, revoke_keys
from euchre_league.leagues.models import Key, Role
from euchre_league.teams.models import Competition
from euchre_league.teams.services.locks import locked, note


def calendar_key(competition: Competition, through: Key | None) -> Key:
    """Return the feed's key for a holder of `through`. It is revoked when that key is."""
    name = f"{_('Calendar')} · {competition.name}"[:LONGEST_NAME]
    scope, landing = competition.calendar_scope, competition.url("feed")
    return key_for(competition.league, Role.WATCHER, scope, landing, name, through=through)


def renew_calendar_key(competition: Competition, actor: Actor) -> None:
    """Revoke the feed's keys. A new one is made when it is first asked for."""
    with locked(competition) as competition:
        if revoke_calendar_key(competition):
            note(competition, actor, "calendar_renewed")


def revoke_calendar_key(competition: Competition) -> bool:
    live = competition.league.keys.filter(scope=competition.calendar_scope, revoked_at=None)
    return bool(revoke_keys(live))
