"""Making, naming and revoking keys. A league always keeps one organiser's key."""

from django.db import transaction
from django.utils.translation import gettext as _

from euchre_league.base.problems import Problem
from euchre_league.base.text import clean_name
from euchre_league.leagues import log
from euchre_league.leagues.access import Actor
from euchre_league.leagues.keys import make_key, revoke_keys
from euchre_league.leagues.models import Key, League, Role
from euchre_league.leagues.revisions import lock_league
from euchre_league.organiser.finding import live_keys, one_of

MOST_KEYS = 500


@transaction.atomic
def add_key(league: League, actor: Actor, role: str, name: str) -> Key:
    lock_league(league.pk)
    if live_keys(league).filter(scope="").count() >= MOST_KEYS:
        detail = _("A league holds %(most)s keys at most. Revoke one first.") % {"most": MOST_KEYS}
        raise Problem(409, "too_many_keys", detail)
    key = make_key(league, Role(role), clean_name(name))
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
def revoke_key(league: League, actor: Actor, key: Key) -> Key:
    """Safe to send again."""
    lock_league(league.pk)
    key = one_of(league.keys.all(), key.pk)
    if key.revoked_at:
        return key
    if is_last_organisers(league, key):
        detail = _("This is the league's only organiser's key. Replace it, or make another first.")
        raise Problem(409, "last_organiser_key", detail)
    _revoke(key)
    log.note(league, actor, "key_revoked", key=key.pk)
    return key


@transaction.atomic
def replace_key(league: League, actor: Actor, key: Key) -> Key:
    """For a link that got about: a new key of the same kind, and the old one revoked."""
    lock_league(league.pk)
    key = one_of(league.keys.all(), key.pk)
    if key.revoked_at:
        raise Problem(409, "conflict", _("This key is already revoked. Make a new one."))
    _revoke(key)
    log.note(league, actor, "key_replaced", key=key.pk)
    return make_key(league, Role(key.role), key.name, key.scope, key.landing)


@transaction.atomic
def recover_key(league: League, *, revoke_others: bool) -> Key:
    """For whoever runs the server. No limit stands in its way."""
    lock_league(league.pk)
    for old in live_keys(league).filter(role=Role.ORGANISER) if revoke_others else ():
        _revoke(old)
        log.note(league, Actor(), "key_revoked", key=old.pk)
    key = make_key(league, Role.ORGANISER)
    log.note(league, Actor(), "key_made", key=key.pk)
    return key


def is_last_organisers(league: League, key: Key) -> bool:
    return list(live_keys(league).filter(role=Role.ORGANISER, scope="")[:2]) == [key]


def _revoke(key: Key) -> None:
    revoke_keys([key])
