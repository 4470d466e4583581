"""Decides which requests run now. One address never holds every place."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple
from weakref import WeakValueDictionary
from wsgiref.types import WSGIEnvironment

from django.conf import settings
from django.urls import Resolver404, resolve

from euchre_league.base.rate_limits import address_of
from euchre_league.server.middleware import quotas
from euchre_league.server.middleware.proxy import forwarded

# More than a few threads only queue for the interpreter, each making the others late.
AT_ONCE = 8
# For one address, by kind of request. A read is charged before its next one starts.
AT_ONCE_AN_ADDRESS = {"read": 1, "write": 2, "watch": 2, "score": 2}


class QueueKey(NamedTuple):
    """A request's address and kind. Both are empty for one that only waits for a place."""

    address: str = ""
    kind: str = ""


def queue_key(environ: WSGIEnvironment) -> QueueKey:
    method, path = environ["REQUEST_METHOD"], environ["PATH_INFO"]
    unlimited = path.startswith(settings.STATIC_URL) or quotas.is_unlimited(
        method, _view_name(path)
    )
    # Even with the limits off, a hall's polls must leave places for its hands.
    if not (unlimited or settings.RATE_LIMITS):
        return QueueKey()
    if method in quotas.READ_METHODS:
        kind = "watch" if unlimited else "read"
    else:
        kind = "score" if unlimited else "write"
    return QueueKey(address_of(environ | forwarded(environ)), kind)


def _view_name(path: str) -> str:
    try:
        return resolve(path).view_name
    except Resolver404:
        return ""


class RequestQueue:
    def __init__(self) -> None:
        self.places = asyncio.Semaphore(AT_ONCE)
        self.by_key: WeakValueDictionary[QueueKey, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def turn(self, key: QueueKey) -> AsyncIterator[None]:
        most = AT_ONCE_AN_ADDRESS.get(key.kind, AT_ONCE)
        async with self.by_key.setdefault(key, asyncio.Semaphore(most)), self.places:
            yield
