"""One key a table for the whole night, and one that only watches."""

from collections.abc import Iterable

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from euchre_league.base.problems import not_found
from euchre_league.base.text import LONGEST_NAME
from euchre_league.events.hall import Hall
from euchre_league.events.models import MOST_TABLES, Night
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.keys import key_for, link_of
from euchre_league.leagues.models import Key, Role, Visibility
from euchre_league.leagues.revisions import lock_league


def tables_needed(hall: Hall) -> range:
    by_heads = (len(hall.present) + hall.night.three_handed) // 4
    return range(1, max(by_heads, *(len(row.seats) for row in hall.rows), 1) + 1)


@transaction.atomic
def table_keys(night: Night, tables: Iterable[int]) -> dict[int, Key]:
    """Each is made when first asked for, or once it is revoked."""
    league = lock_league(night.league_id)
    scopes = {night.scope_of(table): table for table in tables}
    live = league.keys.filter(scope__in=scopes, role=Role.SCOREKEEPER, revoked_at=None)
    keys = {scopes[key.scope]: key for key in live}
    new = {
        table: Key(
            league=league,
            role=Role.SCOREKEEPER,
            scope=scope,
            landing=night.url("table", table),
            name=_named(night, _("Table %(table)s") % {"table": table}),
        )
        for scope, table in scopes.items()
        if table not in keys
    }
    Key.objects.bulk_create(new.values())
    return dict(sorted((keys | new).items()))


@transaction.atomic
def renew_table_key(night: Night, table: int, actor: Actor, old: str | None = None) -> Key:
    """Revoke a table's key. Naming the `old` one by its id makes this safe to send again."""
    if not 1 <= table <= MOST_TABLES:
        raise not_found()
    league = lock_league(night.league_id)
    live = league.keys.filter(scope=night.scope_of(table), revoked_at=None)
    if any(old in (None, key.pk) for key in live):
        live.update(revoked_at=timezone.now())
        log.note(league, actor, "table_key_renewed", night=night.pk, table=table)
    return table_keys(night, [table])[table]


def watcher_key(night: Night) -> Key:
    """Lets players and the TV into one night of a private league."""
    name = _named(night, _("Watching"))
    return key_for(night.league, Role.WATCHER, night.scope, night.get_absolute_url(), name)


def watchers_path(night: Night) -> str:
    """What players scan."""
    private = night.league.visibility == Visibility.PRIVATE
    return link_of(watcher_key(night)) if private else night.get_absolute_url()


def _named(night: Night, what: str) -> str:
    return f"{what} · {night.day} · {night.name}"[:LONGEST_NAME]
