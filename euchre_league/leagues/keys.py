"""Makes, finds and revokes keys. A key's token is its id signed with the server's secret."""

import base64
import logging
import re
from collections.abc import Collection, Iterable
from functools import cache, lru_cache

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.leagues.models import Handout, Key, League, Role
from euchre_league.leagues.revisions import lock_league

logger = logging.getLogger(__name__)

IDS_A_QUERY = 500
TOKEN = re.compile(r"[0-9a-f]{16}[a-z2-7]{32}")


def make_key(
    league: League | None, role: Role, name: str = "", scope: str = "", landing: str = ""
) -> Key:
    return Key.objects.create(league=league, role=role, name=name, scope=scope, landing=landing)


def key_for(
    league: League | None,
    role: Role,
    scope: str,
    landing: str,
    name: str = "",
    *,
    through: Key | None,
) -> Key:
    """The key to one game, table or calendar that a holder of `through` may share.

    Each key that asks gets its own, so that revoking one leaves what the others handed out.
    """
    if through and (through.role, through.scope) == (role, scope):
        return through
    live = Key.objects.filter(league=league, role=role, scope=scope, revoked_at=None)
    shared = live.filter(handouts__through=through).order_by("created_at")
    if found := shared.first():
        return found
    with transaction.atomic():
        if league:
            lock_league(league.pk)
        key = shared.first() or make_key(league, role, name, scope, landing)
        hand_out(key, through)
    return key


def hand_out(key: Key, through: Key | None) -> None:
    """Record that a holder of `through` is given `key`. Call it before the key is shown."""
    if through is None or through == key or key.revoked_at:
        return
    with transaction.atomic():
        if through.league_id:
            lock_league(through.league_id)
        check_live(through.pk)
        Handout.objects.get_or_create(key=key, through=through)


def check_live(key_id: str | None) -> None:
    """Refuse a key that was revoked since its request was let in. Call with the league locked."""
    if Key.objects.filter(pk=key_id).exclude(revoked_at=None).exists():
        raise revoked()


def handed_out_through(keys: Iterable[Key], keep: Collection[str] = ()) -> list[Key]:
    """Return the live keys that `keys` handed out, however indirectly, skipping `keep`.

    Revoked keys are followed too, or a key could escape by replacing itself.
    """
    latest = [key.pk for key in keys]
    seen = {*latest, *keep}
    found: list[Key] = []
    while latest:
        given = {
            key.pk: key
            for ids in _batches(latest)
            for key in Key.objects.filter(handouts__through__in=ids).distinct()
            if key.pk not in seen
        }
        latest = list(given)
        seen.update(given)
        found += [key for key in given.values() if key.revoked_at is None]
    return sorted(found, key=lambda key: (key.created_at, key.pk))


def revoke_keys(keys: Iterable[Key], keep: Collection[str] = ()) -> list[Key]:
    """Revoke these keys and all that they handed out. Call with the league locked.

    Returns every key that was live until now.
    """
    live = [key for key in keys if key.revoked_at is None]
    ended, now = live + handed_out_through(live, keep), timezone.now()
    for key in ended:
        key.revoked_at = now
    for ids in _batches([key.pk for key in ended]):
        Key.objects.filter(pk__in=ids).update(revoked_at=now)
    return ended


def _batches(ids: list[str]) -> list[list[str]]:
    return [ids[start : start + IDS_A_QUERY] for start in range(0, len(ids), IDS_A_QUERY)]


def revoked() -> Problem:
    detail = _("This link was turned off. Ask the organiser for a new one.")
    return Problem(401, "key_revoked", detail)


def token_of(key: Key) -> str:
    return _signed(key.pk, settings.SECRET_KEY)


def link_of(key: Key) -> str:
    """The path that gives this key to the browser that opens it, or a calendar's own address."""
    if key.is_for_calendar:
        return f"{key.landing}?key={token_of(key)}"
    return f"/k/{token_of(key)}/"


def find_key(token: str) -> Key | None:
    """The key that this server signed as `token`, even if it is revoked."""
    key_id = token[:16]
    if not TOKEN.fullmatch(token):
        return None
    found = next(iter(Key.objects.filter(pk=key_id)), None)  # `first()` would add an ordering.
    if constant_time_compare(token, _signed(key_id, settings.SECRET_KEY)):
        return found
    if found:
        _warn_of_another_secret()
    return None


@cache  # Once is enough, and anyone can mistype a key.
def _warn_of_another_secret() -> None:
    logger.warning(
        "A known key came with the wrong signature. If no link opens, this is not the secret that "
        "they were made with: put back EUCHRE_SECRET, or the file %s.",
        settings.SECRET_FILE,
    )


@lru_cache(maxsize=1024)
def _signed(key_id: str, secret: str) -> str:
    signature = salted_hmac("euchre_league.key", key_id, secret, algorithm="sha256").digest()
    return key_id + base64.b32encode(signature[:20]).decode().lower()
