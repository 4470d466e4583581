"""A night's keys: one for each table, and one that only watches."""

from collections.abc import Iterable

from django.db import transaction
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import not_found
from euchre_league.base.text import LONGEST_NAME
from euchre_league.events.hall import Hall
from euchre_league.events.models import MOST_TABLES, Night
from euchre_league.leagues import log
from euchre_league.leagues.access import Access
from euchre_league.leagues.keys import hand_out, key_for, link_of, revoke_keys
from euchre_league.leagues.models import Handout, Key, Role, Visibility
from euchre_league.leagues.revisions import lock_league


def tables_needed(state: Hall) -> range:
    by_heads = (len(state.present) + state.night.three_handed) // 4
    return range(1, max(by_heads, *(len(row.seats) for row in state.rows), 1) + 1)


@transaction.atomic
def table_keys(night: Night, tables: Iterable[int], through: Key | None) -> dict[int, Key]:
    """The tables' keys that a holder of `through` may hand out, and that end when it does.

    This is `key_for` with the same few queries for any number of tables.
    """
    league = lock_league(night.league_id)
    scopes = {night.scope_of(table): table for table in tables}
    live = league.keys.filter(scope__in=scopes, role=Role.SCOREKEEPER, revoked_at=None)
    shown = live.filter(handouts__through=through).order_by("-created_at")
    keys = {scopes[key.scope]: key for key in shown}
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
    if made := Key.objects.bulk_create(new.values()):
        # This one checks that `through` was not revoked meanwhile.
        hand_out(made[0], through)
        if through:
            Handout.objects.bulk_create(Handout(key=key, through=through) for key in made[1:])
    return dict(sorted((keys | new).items()))


@transaction.atomic
def renew_table_key(night: Night, table: int, access: Access, old: str | None = None) -> Key:
    """Revoke all of a table's keys. Naming an `old` one by its id makes this safe to send again."""
    if not 1 <= table <= MOST_TABLES:
        raise not_found()
    league = lock_league(night.league_id)
    live = league.keys.filter(scope=night.scope_of(table), revoked_at=None)
    if any(old in (None, key.pk) for key in live):
        revoke_keys(live)
        log.note(league, access.actor, "table_key_renewed", night=night.pk, table=table)
    return table_keys(night, [table], access.key)[table]


def watcher_key(night: Night, through: Key | None) -> Key:
    """Return the key that lets players and the TV watch one night of a private league."""
    name = _named(night, _("Watching"))
    landing = night.get_absolute_url()
    return key_for(night.league, Role.WATCHER, night.scope, landing, name, through=through)


def watchers_path(night: Night, through: Key | None) -> str:
    """Return the path for the players' QR code, which holds a key in a private league."""
    private = night.league.visibility == Visibility.PRIVATE
    return link_of(watcher_key(night, through)) if private else night.get_absolute_url()


def _named(night: Night, what: str) -> str:
    return f"{what} · {night.day} · {night.name}"[:LONGEST_NAME]
