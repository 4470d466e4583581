"""A lock that keeps a restore and a running server apart."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache

from django.conf import settings
from django.core.management.base import CommandError

from euchre_league.server.lock import LONGEST_WAIT_SECONDS

_IN_USE = "in-use.lock"


@cache
def mark_in_use() -> sqlite3.Connection:
    """Hold a shared lock until this process ends, so that a restore is refused meanwhile."""
    holder = sqlite3.connect(settings.DATA_DIR / _IN_USE, timeout=LONGEST_WAIT_SECONDS)
    holder.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
    return holder


@contextmanager
def exclusive_use() -> Iterator[None]:
    with closing(sqlite3.connect(settings.DATA_DIR / _IN_USE, timeout=0)) as holder:
        try:
            holder.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise CommandError("The server is running. Stop it, then restore.") from None
        yield
