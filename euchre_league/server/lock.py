"""A lock between processes, from the standard library alone."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

LONGEST_WAIT_SECONDS = 3600


@contextmanager
def locked(file: Path) -> Iterator[None]:
    # SQLite's file locks work on every system, and end with a killed process.
    with closing(sqlite3.connect(file, timeout=LONGEST_WAIT_SECONDS)) as holder:
        holder.execute("PRAGMA journal_mode=OFF")
        holder.execute("BEGIN EXCLUSIVE")
        yield
