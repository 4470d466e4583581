"""Deletes a league, and takes that back. Nothing of it is removed until `purge` runs."""

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem, not_found
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.keys import check_live
from euchre_league.leagues.models import League
from euchre_league.leagues.revisions import lock_league


@transaction.atomic
def delete_league(league: League, actor: Actor) -> League:
    """Hide a league from everyone. Deleting it again doesn't put off its purge."""
    league = _locked(league, actor)
    if league.deleted_at is None:
        league.deleted_at = timezone.now()
        league.save(update_fields=["deleted_at"])
        log.note(league, actor, "league_deleted" if actor.key_id else "host_deleted_league")
    return league


@transaction.atomic
def restore_league(league: League, actor: Actor) -> League:
    """Bring a league back as it was, with its keys. Safe to send again."""
    league = _locked(league, actor)
    if league.deleted_at is None:
        return league
    if league.restorable_until is None:
        raise Problem(409, "conflict", _("It is too late: this league is gone for good."))
    league.deleted_at = None
    league.save(update_fields=["deleted_at"])
    log.note(league, actor, "league_restored" if actor.key_id else "host_restored_league")
    return league


def _locked(league: League, actor: Actor) -> League:
    try:
        league = lock_league(league.pk)
    except League.DoesNotExist:
        raise not_found() from None
    check_live(actor.key_id)
    return league
