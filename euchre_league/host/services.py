"""What a host does: the services behind the server's commands, with a line in the league's log."""

from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.models import League, LogEntry
from euchre_league.leagues.services import found_league
from euchre_league.organiser.services.keys import recover_key


@transaction.atomic
def make_league(**fields: Any) -> League:
    founded = found_league(**fields)
    log.note(founded.league, Actor(), "host_made_league", key=founded.organiser_key.pk)
    return founded.league


@transaction.atomic
def make_organisers_link(league: League, *, revoke_others: bool) -> None:
    if league.deleted_at and league.restorable_until is None:
        raise Problem(409, "conflict", _("It is too late: this league is gone for good."))
    key = recover_key(league, revoke_others=revoke_others)
    log.note(league, Actor(), "host_made_link", key=key.pk)


def remove_for_good(league: League) -> None:
    """End a deleted league's 30 days now. The sweep then removes it."""
    if not League.objects.filter(pk=league.pk).exclude(deleted_at=None).update(being_purged=True):
        raise Problem(409, "conflict", _("This league is not deleted. Nothing was removed."))


def note_backup_taken() -> None:
    """Tell every league, since a backup holds them all."""
    ids = League.objects.filter(being_purged=False).values_list("pk", flat=True)
    entries = [LogEntry(league_id=pk, action="host_took_backup") for pk in ids]
    LogEntry.objects.bulk_create(entries, batch_size=500)
