"""Owed work. A change raises the league's revision in its own transaction, and standings follow.

The league's row stays locked until the commit, so revisions become visible in order. A transaction
that needs both locks takes the league's before any game's.
"""

from django.db.models import F

from euchre_league.base.background import wake
from euchre_league.leagues.models import League

CATCH_UP = "standings.catch_up"


def lock_league(league_id: int) -> League:
    """The league as it is now, with other changes to it held off until the commit."""
    return League.objects.select_for_update(no_key=True).get(pk=league_id)


def raise_revision(league_id: int, *, rebuild: bool = False) -> int:
    """Call inside the change's transaction, and give the games that changed the new revision."""
    league = League.objects.filter(pk=league_id)
    fields = ["revision", "rebuild_revision"] if rebuild else ["revision"]
    league.update(**dict.fromkeys(fields, F("revision") + 1))
    revision = league.values_list("revision", flat=True).get()
    wake(CATCH_UP, league_id)
    return revision
