"""Making, naming and revoking keys. A league always keeps one organiser's key."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.base.text import clean_name
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.keys import check_live, make_key, revoke_keys
from euchre_league.leagues.models import Handout, Key, League, Role
from euchre_league.leagues.revisions import lock_league
from euchre_league.organiser.selectors import live_keys, one_of

MOST_KEYS = 500


@transaction.atomic
def add_key(league: League, actor: Actor, role: str, name: str) -> Key:
    lock_league(league.pk)
    if live_keys(league).filter(scope="").count() >= MOST_KEYS:
        detail = _("A league holds %(most)s links at most. Turn one off first.") % {
            "most": MOST_KEYS
        }
        raise Problem(409, "too_many_keys", detail)
    check_live(actor.key_id)
    key = _made_by(actor, make_key(league, Role(role), clean_name(name)))
    log.note(league, actor, "key_made", key=key.pk)
    return key


@transaction.atomic
def rename_key(league: League, actor: Actor, key: Key, name: str) -> Key:
    lock_league(league.pk)
    key = one_of(league.keys.all(), key.pk)
    if (name := clean_name(name)) != key.name:
        key.name = name
        key.save(update_fields=["name"])
        log.note(league, actor, "key_renamed", key=key.pk)
    return key


@transaction.atomic
def revoke_key(
    league: League, actor: Actor, key: Key, keep: Collection[str] = (), *, renew_own: bool = False
) -> dict[Key, Key]:
    """Revoke a key, and all that it handed out but for those to `keep`. Safe to send again.

    Where the actor's own key was handed out through it, that one is kept, or with `renew_own`
    replaced. Returns the new key for each that was replaced.
    """
    lock_league(league.pk)
    key = one_of(league.keys.all(), key.pk)
    if key.revoked_at:
        return {}
    if is_last_organisers(league, key):
        detail = _("This is the league's only organiser's link. Replace it, or make another first.")
        raise Problem(409, "last_organiser_key", detail)
    if key.pk == actor.key_id and (heir := heir_of(league, key)):
        keep = [*keep, heir.pk]
    replaced = _end(league, actor, key, keep, renew_own)
    if not _organisers(league).exists():
        detail = _(
            "Every other organiser's link was handed out through this one. Keep one of them."
        )
        raise Problem(409, "last_organiser_key", detail)
    log.note(league, actor, "key_revoked", key=key.pk)
    return replaced


@transaction.atomic
def replace_key(
    league: League, actor: Actor, key: Key, keep: Collection[str] = (), *, renew_own: bool = False
) -> dict[Key, Key]:
    """As `revoke_key`, for a link that got about, but it makes a new key of the same kind."""
    lock_league(league.pk)
    key = one_of(league.keys.all(), key.pk)
    if key.revoked_at:
        raise Problem(409, "conflict", _("This link is already turned off. Make a new one."))
    replaced = _end(league, actor, key, keep, renew_own)
    log.note(league, actor, "key_replaced", key=key.pk)
    return replaced | {key: _make_like(key, actor)}


@transaction.atomic
def recover_key(league: League, *, revoke_others: bool) -> Key:
    """Make a new organiser's key, for whoever runs the server. `MOST_KEYS` does not apply."""
    lock_league(league.pk)
    for old in revoke_keys(_organisers(league)) if revoke_others else ():
        if not old.scope:
            log.note(league, Actor(), "key_revoked", key=old.pk)
    key = make_key(league, Role.ORGANISER)
    log.note(league, Actor(), "key_made", key=key.pk)
    return key


def is_last_organisers(league: League, key: Key) -> bool:
    return list(_organisers(league)[:2]) == [key]


def heir_of(league: League, key: Key) -> Key | None:
    """The only other organiser's key, if there is just one. It stays when `key` revokes itself."""
    others = list(_organisers(league).exclude(pk=key.pk)[:2])
    return others[0] if len(others) == 1 else None


def _organisers(league: League) -> QuerySet[Key]:
    return live_keys(league).filter(role=Role.ORGANISER, scope="")


def _end(
    league: League, actor: Actor, key: Key, keep: Collection[str], renew_own: bool
) -> dict[Key, Key]:
    check_live(actor.key_id)
    if actor.key_id and not renew_own:
        keep = [*keep, actor.key_id]
    replaced = {}
    for each in revoke_keys([key], keep):
        if each != key and each.pk == actor.key_id:
            replaced[each] = _make_like(each, actor)
            log.note(league, actor, "key_replaced", key=each.pk)
        elif each != key and not each.scope:
            log.note(league, actor, "key_revoked", key=each.pk)
    return replaced


def _make_like(old: Key, actor: Actor) -> Key:
    return _made_by(actor, make_key(old.league, Role(old.role), old.name, old.scope, old.landing))


def _made_by(actor: Actor, key: Key) -> Key:
    if actor.key_id:
        Handout.objects.create(key=key, through_id=actor.key_id)
    return key
