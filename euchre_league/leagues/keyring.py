"""Reads and stores a request's keys: in its header, its browser or its account."""

import hashlib
import re
import secrets
import time
from collections.abc import Callable, Collection

from django.conf import settings
from django.contrib.auth import SESSION_KEY
from django.contrib.sessions.backends.base import SessionBase
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse

from euchre_league.leagues.keys import find_key
from euchre_league.leagues.models import HeldKey, Key

COOKIE = "euchre_device"
DAY = 24 * 3600
RENEW_AFTER_DAYS = 7
_COOKIE_VALUE = re.compile(r"([0-9a-f]{32})\.([0-9]{1,6})")  # A secret, and the day it was set.
_RENEWED_ON = "renewed_on"
_TO_SET = "euchre_league.device"


def bearer_token(request: HttpRequest) -> str | None:
    scheme, _, token = str(request.META.get("HTTP_AUTHORIZATION", "")).strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def keys_of(
    request: HttpRequest, scopes: Collection[str] = (), token: str | None = None
) -> list[Key]:
    """Return the request's keys, revoked ones included.

    `scopes` only narrows the query: a token's key is returned whatever its scope.
    """
    if (token := token or bearer_token(request)) is not None:
        return [key] if (key := find_key(token)) else []
    keys = Key.objects.filter(pk__in=held_by(request).values("key"))
    return list(keys.filter(scope__in=scopes) if scopes else keys)


def usable_keys(request: HttpRequest) -> QuerySet[Key]:
    """Return the request's keys that open something: not revoked, and not a deleted league's."""
    keys = Key.objects.filter(revoked_at=None, league__deleted_at=None)
    if (token := bearer_token(request)) is not None:
        return keys.filter(pk=key.pk) if (key := find_key(token)) else keys.none()
    return keys.filter(pk__in=held_by(request).values("key"))


def held_by(request: HttpRequest) -> QuerySet[HeldKey]:
    """Return the keys held by this browser or by the account that is signed in on it."""
    holders = Q(device=device) if (device := device_of(request)) else Q(pk__in=[])
    if user_id := user_id_of(request):
        holders |= Q(user=user_id)
    return HeldKey.objects.filter(holders)


def hold(request: HttpRequest, key: Key) -> None:
    """Keep a key: in the account if one is signed in, so that signing out doesn't leave it here."""
    if user_id := user_id_of(request):
        if not HeldKey.objects.filter(key=key, user=user_id).exists():
            HeldKey.objects.create(key=key, user_id=user_id)
    elif not held_by_browser(request).filter(key=key).exists():
        request.META[_TO_SET] = _secret_of(request) or secrets.token_hex(16)
        HeldKey.objects.create(key=key, device=device_of(request))


def held_by_browser(request: HttpRequest) -> QuerySet[HeldKey]:
    """Return the keys held by this browser itself, and not by an account."""
    return held_by(request).filter(user=None)


def device_of(request: HttpRequest) -> str:
    secret = _secret_of(request)
    return hashlib.sha256(secret.encode()).hexdigest() if secret else ""


def user_id_of(request: HttpRequest) -> int | None:
    signed_in = settings.SESSION_COOKIE_NAME in request.COOKIES and bearer_token(request) is None
    return request.user.pk if signed_in else None


def _secret_of(request: HttpRequest) -> str:
    cookie = _COOKIE_VALUE.fullmatch(request.COOKIES.get(COOKIE, ""))
    return str(request.META.get(_TO_SET) or (cookie[1] if cookie else ""))


def remember_device(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware that sets and renews the device cookie, since browsers keep none past 400 days."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        today = int(time.time() // DAY)
        _renew_session(request.session, today)
        cookie = _COOKIE_VALUE.fullmatch(request.COOKIES.get(COOKIE, ""))
        if _TO_SET in request.META or (cookie and today - int(cookie[2]) > RENEW_AFTER_DAYS):
            response.set_cookie(
                COOKIE,
                f"{_secret_of(request)}.{today}",
                max_age=settings.SESSION_COOKIE_AGE,
                secure=request.is_secure(),
                httponly=True,
                samesite="Lax",
            )
        return response

    return middleware


def _renew_session(session: SessionBase, today: int) -> None:
    """Extend a signed-in session once a day, by changing it so that Django saves it."""
    if session.accessed and SESSION_KEY in session and session.get(_RENEWED_ON) != today:
        session[_RENEWED_ON] = today
