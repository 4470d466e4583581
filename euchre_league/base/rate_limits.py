"""Limits on how often one caller may do a costly thing. docs/limits.md states them.

Counts are kept in each web process's memory, so that a refusal costs no write and needs no Redis.
"""

import ipaddress
import math
import threading
import time
from collections import OrderedDict
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.utils.translation import ngettext

from euchre_league.base.exceptions import Problem

MINUTE, HOUR, DAY = 60, 3600, 24 * 3600
MEGABYTE = 1024 * 1024
MOST_CALLERS = 20_000
# A second of processor time takes this many to earn back: an address gets a quarter of a core.
TIME_FACTOR = 4

# A request stands for its address.
Caller = HttpRequest | str | int


class Rate:
    """An allowance of `count`, which may be used at once and comes back evenly over `seconds`."""

    def __init__(self, count: int, seconds: int) -> None:
        self.count = count
        self.seconds = seconds
        self._full_again_at: OrderedDict[int, float] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, caller: Caller, amount: int = 1) -> None:
        """Use some of the allowance, or raise a 429. An amount above `count` takes all of it."""
        self._add(caller, min(amount / self.count, 1) * self.seconds, may_refuse=True)

    def charge(self, caller: Caller, amount: int) -> None:
        """Count what has already been used. Never refuses."""
        self._add(caller, amount / self.count * self.seconds, may_refuse=False)

    def charge_time(self, caller: Caller, seconds: float) -> None:
        """Count processor time, beyond the one use that was spent before the work."""
        beyond = TIME_FACTOR * seconds - self.seconds / self.count
        self._add(caller, max(beyond, 0), may_refuse=False)

    @contextmanager
    def spending_time(self, caller: Caller) -> Iterator[None]:
        """Spend one use, and then charge the processor time of the block."""
        self.spend(caller)
        started = time.thread_time()
        try:
            yield
        finally:
            self.charge_time(caller, time.thread_time() - started)

    def _add(self, caller: Caller, seconds: float, may_refuse: bool) -> None:
        if not settings.RATE_LIMITS:
            return
        who = hash(caller if isinstance(caller, str | int) else address_of(caller.META))
        now = time.monotonic()
        with self._lock:
            owed = max(self._full_again_at.get(who, now) - now, 0) + seconds
            if may_refuse and owed > self.seconds + 1e-6:
                raise _too_often(math.ceil(owed - self.seconds))
            self._full_again_at[who] = now + owed
            self._full_again_at.move_to_end(who)
            if len(self._full_again_at) > MOST_CALLERS:
                self._full_again_at.popitem(last=False)


def address_of(environ: Mapping[str, Any]) -> str:
    """The caller's address. A home or a hall has a whole IPv6 /64, so that counts as one."""
    given = str(environ.get("REMOTE_ADDR", ""))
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
# `server.middleware.quotas` counts these three for every route: processor time, and bytes inserted.
READS = Rate(30_000, 10 * MINUTE)
WRITES = Rate(30_000, 10 * MINUTE)
STORED = Rate(250 * MEGABYTE, DAY)
# By account name, from any address.
LOG_INS_TO_ACCOUNT = Rate(20, 10 * MINUTE)
MAILS_TO_ACCOUNT = Rate(5, HOUR)
# By league.
IMPORTS = Rate(120, HOUR)
EXPORTS = Rate(240, HOUR)  # And by address, for the tables of games and hands.
