"""Keys are signed with the server's secret, not stored, yet can be shown again."""

import base64
import logging
import re
from functools import cache, lru_cache

from django.conf import settings
from django.utils.crypto import constant_time_compare, salted_hmac

from euchre_league.base import statements
from euchre_league.leagues.models import Key, League, Role

logger = logging.getLogger(__name__)

_TOKEN = re.compile(r"[0-9a-f]{16}[a-z2-7]{32}")


def make_key(
    league: League | None, role: Role, name: str = "", scope: str = "", landing: str = ""
) -> Key:
    return Key.objects.create(league=league, role=role, name=name, scope=scope, landing=landing)


def key_for(league: League | None, role: Role, scope: str, landing: str, name: str = "") -> Key:
    """The key to share for one game or table, made when first asked for or once revoked."""
    live = Key.objects.filter(league=league, role=role, scope=scope, revoked_at=None)
    return live.order_by("created_at").first() or make_key(league, role, name, scope, landing)


def token_of(key: Key) -> str:
    return _signed(key.pk, settings.SECRET_KEY)


def link_of(key: Key) -> str:
    """The path that gives this key to the browser that opens it."""
    return f"/k/{token_of(key)}/"


def find_key(token: str) -> Key | None:
    """The key that this server signed as `token`, even if it is revoked."""
    key_id = token[:16]
    if not _TOKEN.fullmatch(token):
        return None
    found = statements.select(Key, "WHERE id = %s", [key_id])
    if constant_time_compare(token, _signed(key_id, settings.SECRET_KEY)):
        return next(iter(found), None)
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
