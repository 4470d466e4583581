"""A league's revision, which each change raises so that the standings know to follow.

The league's row stays locked until the commit, so revisions become visible in order. A transaction
that needs both locks takes the league's before any game's.
"""

from django.db.models import F

from euchre_league.base.background import wake
from euchre_league.leagues.models import League

CATCH_UP = "standings.catch_up"


def lock_league(league_id: int) -> League:
    """Lock the league's row until the commit, and return it freshly read."""
    return League.objects.select_for_update(no_key=True).get(pk=league_id)


def raise_revision(league_id: int, *, rebuild: bool = False) -> int:
    """Raise and return the league's revision, and wake the standings task.

    Call it inside the change's transaction, and give the changed games the new revision.
    """
    league = League.objects.filter(pk=league_id)
    fields = ["revision", "rebuild_revision"] if rebuild else ["revision"]
    league.update(**dict.fromkeys(fields, F("revision") + 1))
    revision = league.values_list("revision", flat=True).get()
    wake(CATCH_UP, league_id)
    return revision
