"""Puts a backup back, into SQLite or PostgreSQL."""

import os
import sqlite3
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, connection
from django.utils import timezone

from euchre_league.environment import SOURCE_DIR
from euchre_league.exchange.atomic_files import replacing
from euchre_league.server.backups import postgresql
from euchre_league.server.backups.files import (
    DATABASE,
    SECRET,
    back_up,
    database_file,
    query,
    unpack,
)
from euchre_league.server.in_use import exclusive_use
from euchre_league.server.outage import in_one_line
from euchre_league.server.upgrade import require_utf8, upgrade

_DATA = ("leagues_league", "games_game", "auth_user")


class Restored(NamedTuple):
    old_data: Path | None
    had_host_link: bool


def restore(file: Path, *, overwrite: bool) -> Restored:
    """Restore a backup, and keep any data that it replaces."""
    on_sqlite = connection.vendor == "sqlite"
    try:
        with exclusive_use(), TemporaryDirectory(dir=settings.DATA_DIR) as name:
            is_older = unpack(file, unpacked := Path(name))
            has_data = _sqlite_has_data() if on_sqlite else _postgresql_has_data()
            if has_data and not overwrite:
                place = settings.DATA_DIR if on_sqlite else f"The database {database_file()}"
                raise CommandError(f"{place} has data already. To replace it, add --overwrite.")
            if is_older:
                _migrate(unpacked)
            _expire_cursors(unpacked / DATABASE)
            had_host_link = _drop_host_link(unpacked / DATABASE)
            aside = _new_place_for_old_data() if has_data else None
            (_replace_files if on_sqlite else _replace_rows)(unpacked, aside)
    except OSError as error:
        raise CommandError(f"Can't restore {file}: {error.strerror}.") from error
    except (sqlite3.Error, Error) as error:
        raise CommandError(f"Can't restore {file}: {in_one_line(error)}") from error
    return Restored(aside, had_host_link)


def _migrate(unpacked: Path) -> None:
    """Migrate the backup's own database, in a process that has no other."""
    ours = {"DATABASE_URL": "", "EUCHRE_SECRET": "", "EUCHRE_DATA_DIR": str(unpacked)}
    done = subprocess.run(
        [sys.executable, "-m", "euchre_league", "migrate", "--skip-checks"],
        cwd=SOURCE_DIR,
        env=os.environ | ours,
        capture_output=True,
        text=True,
    )
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise CommandError(f"Can't bring the backup up to this version: {cause}")


def _expire_cursors(database: Path) -> None:
    """Make each program that follows `changes/` start again: its copy is ahead of the backup."""
    if query(database, "SELECT 1 FROM sqlite_master WHERE name = 'changes_turn'"):
        query(database, "DELETE FROM changes_turn")


def _drop_host_link(database: Path) -> bool:
    """Leave out the backup's host's link, which may since have got about and been replaced."""
    had_one = bool(query(database, "SELECT 1 FROM host_hostlink"))
    query(database, "DELETE FROM host_hostlink")
    return had_one


def _replace_files(unpacked: Path, aside: Path | None) -> None:
    database = database_file()
    aside = aside or unpacked / "old"
    aside.mkdir(mode=0o700)
    # The old log must not meet the new database, so the new one comes last.
    for old in [*sorted(database.parent.glob(f"{database.name}*")), settings.SECRET_FILE]:
        if old.exists():
            old.rename(aside / old.name)
    for part, place in ((SECRET, settings.SECRET_FILE), (DATABASE, database)):
        with replacing(place) as draft:
            (unpacked / part).replace(draft)
            draft.chmod(0o600)


def _replace_rows(unpacked: Path, aside: Path | None) -> None:
    require_utf8()
    if aside:
        aside.mkdir(mode=0o700)
        back_up(aside / "backup.zip")
    upgrade()
    with replacing(settings.SECRET_FILE) as draft:
        draft.write_bytes((unpacked / SECRET).read_bytes())
        postgresql.load(unpacked / DATABASE)


def _sqlite_has_data() -> bool:
    """Whether the database has a league, a game or an account, or can't be read."""
    try:
        return database_file().exists() and any(
            query(database_file(), f"SELECT 1 FROM {table} LIMIT 1") for table in _DATA
        )
    except sqlite3.Error:
        return True


def _postgresql_has_data() -> bool:
    with connection.cursor() as cursor:
        for table in set(_DATA) & set(connection.introspection.table_names()):
            cursor.execute(f"SELECT 1 FROM {table} LIMIT 1")
            if cursor.fetchone():
                return True
    return False


def _new_place_for_old_data() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"before-restore-{timezone.now():%Y-%m-%d-%H%M%S-%f}"
