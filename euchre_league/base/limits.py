"""Limits on how often one caller may do a costly thing. docs/limits.md states them.

Counts are kept in each web process's memory, so that a refusal costs no write and needs no Redis.
"""

import ipaddress
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import ngettext

from euchre_league.base.problems import Problem

MINUTE, HOUR = 60, 3600
MOST_CALLERS = 20_000


class Rate:
    """Allows `count` at once, and earns them back evenly over `seconds`."""

    def __init__(self, count: int, seconds: int) -> None:
        self.count = count
        self.seconds = seconds
        self._rested_at: OrderedDict[int, float] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, caller: HttpRequest | str | int) -> None:
        """Count a use by a request's address, or by whatever else names the caller."""
        self._charge(caller, self.seconds / self.count, may_refuse=True)

    @contextmanager
    def spending_time(self, caller: HttpRequest) -> Iterator[None]:
        """For work whose cost varies: one address gets a quarter of a core at most."""
        self.spend(caller)
        started = time.thread_time()
        try:
            yield
        finally:
            beyond = 4 * (time.thread_time() - started) - self.seconds / self.count
            self._charge(caller, max(beyond, 0), may_refuse=False)

    def _charge(self, caller: HttpRequest | str | int, seconds: float, may_refuse: bool) -> None:
        if not settings.RATE_LIMITS:
            return
        who = hash(caller if isinstance(caller, str | int) else address_of(caller))
        now = time.monotonic()
        with self._lock:
            owed = max(self._rested_at.get(who, now) - now, 0) + seconds
            if may_refuse and owed > self.seconds + 1e-6:
                raise _too_often(math.ceil(owed - self.seconds))
            self._rested_at[who] = now + owed
            self._rested_at.move_to_end(who)
            if len(self._rested_at) > MOST_CALLERS:
                self._rested_at.popitem(last=False)


def address_of(request: HttpRequest) -> str:
    """One home or hall has a whole /64 of IPv6 addresses, so that counts as one."""
    given = str(request.META.get("REMOTE_ADDR", ""))
    try:
        address = ipaddress.IPv6Address(given)
    except ValueError:
        return given
    return str(address.ipv4_mapped or address.packed[:8].hex())


def _too_often(wait: int) -> Problem:
    detail = ngettext(
        "That is more than this server allows. Try again in %(count)s second.",
        "That is more than this server allows. Try again in %(count)s seconds.",
        wait,
    )
    return Problem(429, "rate_limited", detail % {"count": wait}, retry_after=wait)


# By address. A hall of 200 phones shares one.
NEW_LEAGUES = Rate(300, HOUR)
QUICK_GAMES = Rate(1000, HOUR)
NEW_ACCOUNTS = Rate(300, HOUR)
LOG_INS = Rate(400, 10 * MINUTE)
KEY_LINKS = Rate(2000, 10 * MINUTE)
SCORING = Rate(1200, MINUTE)
CHARTS = Rate(240, MINUTE)
ODDS = Rate(1200, MINUTE)
STANDINGS = Rate(30_000, 10 * MINUTE)
# By account name, from any address.
LOG_INS_TO_ACCOUNT = Rate(20, 10 * MINUTE)
MAILS_TO_ACCOUNT = Rate(5, HOUR)
# By league.
IMPORTS = Rate(120, HOUR)
EXPORTS = Rate(240, HOUR)  # And by address, for the tables of games and hands.
