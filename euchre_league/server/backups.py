"""A backup is a zip of the SQLite database and the secret that signs its keys."""

import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.management.base import CommandError
from django.db import DatabaseError, connection
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from euchre_league.environment import SHORTEST_SECRET
from euchre_league.exchange.atomic_files import replacing
from euchre_league.server.lock import LONGEST_WAIT_SECONDS

DATABASE, SECRET = "euchre.sqlite3", "secret"
_IN_USE = "in-use.lock"
_DATA = ("leagues_league", "games_game", "auth_user")
_UNREADABLE = (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error)


def copy_database(target: Path) -> None:
    """Copy a consistent snapshot. Copying the file would miss its write-ahead log."""
    connection.ensure_connection()
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)


def back_up(file: Path) -> None:
    if not _database().exists():
        raise CommandError(f"There is no database in {settings.DATA_DIR} to back up.")
    if file.is_file() and file.stat().st_size and not _is_backup(file):
        raise CommandError(f"{file} is there already, and is not a backup. Choose another name.")
    try:
        with replacing(file) as draft, TemporaryDirectory(dir=file.parent) as folder:
            copy_database(copy := Path(folder) / DATABASE)
            _check_integrity(copy)  # Or a damaged database would replace the last good backup.
            # Whoever unzips it by hand gets files as private as these.
            (secret := Path(folder) / SECRET).write_text(f"{settings.SECRET_KEY}\n", "utf-8")
            with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=3) as archive:
                for each in (secret, copy):
                    each.chmod(0o600)
                    archive.write(each, each.name)
    except OSError as error:
        raise CommandError(f"Can't write {file}: {error.strerror}.") from error
    except (sqlite3.Error, DatabaseError) as error:
        raise CommandError(f"Can't copy {_database()}: {error}.") from error


def restore(file: Path, *, overwrite: bool) -> Path | None:
    """Restore a backup. Returns the folder that any old data was moved to."""
    database = _database()
    try:
        with _exclusive_use(), TemporaryDirectory(dir=settings.DATA_DIR) as name:
            _unpack(file, unpacked := Path(name))
            has_data = _has_data(database)
            if has_data and not overwrite:
                raise CommandError(
                    f"{settings.DATA_DIR} has data already. To replace it, add --overwrite."
                )
            aside = _new_folder_for_old_data() if has_data else unpacked / "old"
            aside.mkdir(mode=0o700, parents=True)
            # The old log must not meet the new database, so the new one comes last.
            for old in [*sorted(database.parent.glob(f"{database.name}*")), settings.SECRET_FILE]:
                if old.exists():
                    old.rename(aside / old.name)
            for part, place in ((SECRET, settings.SECRET_FILE), (DATABASE, database)):
                with replacing(place) as draft:
                    (unpacked / part).replace(draft)
                    draft.chmod(0o600)
    except OSError as error:
        raise CommandError(f"Can't restore {file}: {error.strerror}.") from error
    return aside if has_data else None


@cache
def mark_in_use() -> sqlite3.Connection:
    """Hold a shared lock until this process ends, so that a restore is refused meanwhile."""
    holder = sqlite3.connect(settings.DATA_DIR / _IN_USE, timeout=LONGEST_WAIT_SECONDS)
    holder.executescript("BEGIN; SELECT count(*) FROM sqlite_master")
    return holder


@contextmanager
def _exclusive_use() -> Iterator[None]:
    with closing(sqlite3.connect(settings.DATA_DIR / _IN_USE, timeout=0)) as holder:
        try:
            holder.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise CommandError("The server is running. Stop it, then restore.") from None
        yield


def _database() -> Path:
    if connection.vendor != "sqlite":
        raise CommandError("This is for SQLite. For PostgreSQL, use pg_dump: see docs/backups.md.")
    return Path(connection.settings_dict["NAME"])


def _is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return set(archive.namelist()) == {DATABASE, SECRET}
    except (BadZipFile, OSError):
        return False


def _unpack(file: Path, folder: Path) -> None:
    """Unpack and check a backup, before any data is changed."""
    try:
        with ZipFile(file) as archive:
            for name in (SECRET, DATABASE):
                with archive.open(name) as packed, (folder / name).open("wb") as out:
                    shutil.copyfileobj(packed, out)
        _check_integrity(folder / DATABASE)
        applied = _query(folder / DATABASE, "SELECT app, name FROM django_migrations")
        if len((folder / SECRET).read_text("utf-8").strip()) < SHORTEST_SECRET:
            raise ValueError(SECRET)
    except (*_UNREADABLE, sqlite3.Error) as error:
        raise CommandError(
            f"{file} is damaged, or is not a backup. Nothing was changed."
        ) from error
    loader = MigrationLoader(None)
    if any(
        each not in loader.disk_migrations and each[0] in loader.migrated_apps for each in applied
    ):
        raise CommandError(f"A later version wrote {file}. Install that version.")


def _check_integrity(database: Path) -> None:
    if _query(database, "PRAGMA quick_check(1)") != [("ok",)]:
        raise sqlite3.DatabaseError("it is damaged")


def _has_data(database: Path) -> bool:
    """Whether the database has a league, a game or an account, or can't be read."""
    try:
        return database.exists() and any(
            _query(database, f"SELECT 1 FROM {table} LIMIT 1") for table in _DATA
        )
    except sqlite3.Error:
        return True


def _query(database: Path, statement: str) -> list[Any]:
    with closing(sqlite3.connect(database)) as opened:
        return opened.execute(statement).fetchall()


def _new_folder_for_old_data() -> Path:
    return Path(settings.DATA_DIR, "backups", f"before-restore-{timezone.now():%Y-%m-%d-%H%M%S-%f}")
