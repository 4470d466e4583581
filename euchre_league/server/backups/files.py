"""A backup is a zip of an SQLite database, whichever one the server uses, and the secret."""

import errno
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.management.base import CommandError
from django.db import Error, connection
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext as _

from euchre_league.base.exceptions import Problem
from euchre_league.environment import SHORTEST_SECRET
from euchre_league.exchange.atomic_files import replacing
from euchre_league.server.backups import postgresql
from euchre_league.server.outage import in_one_line

DATABASE, SECRET = "euchre.sqlite3", "secret"
# A backup must not take the last of the room that hands are recorded in.
SPARE_BYTES = 50_000_000
_UNREADABLE = (BadZipFile, EOFError, KeyError, RuntimeError, ValueError, zlib.error)


def database_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def copy_database(target: Path) -> None:
    """Copy a consistent snapshot to an SQLite file, without holding up any writer."""
    if connection.vendor != "sqlite":
        postgresql.dump(target)
        return
    # Copying the file would miss its write-ahead log.
    with (
        closing(sqlite3.connect(database_file(), timeout=20)) as source,
        closing(sqlite3.connect(target)) as copy,
    ):
        source.backup(copy)


def back_up(file: Path) -> None:
    if connection.vendor == "sqlite" and not database_file().exists():
        raise CommandError(f"There is no database in {settings.DATA_DIR} to back up.")
    if file.is_file() and file.stat().st_size and not _is_backup(file):
        raise CommandError(f"{file} is there already, and is not a backup. Choose another name.")
    try:
        with replacing(file) as draft, TemporaryDirectory(dir=file.parent) as folder:
            _require_room(file.parent)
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
    except (sqlite3.Error, Error) as error:
        raise CommandError(f"Can't copy {database_file()}: {in_one_line(error)}.") from error


def fresh_backup() -> IO[bytes]:
    """Make a backup to download, in an open file that is gone once it is closed."""
    with TemporaryDirectory(dir=settings.DATA_DIR) as folder:
        try:
            back_up(file := Path(folder) / "backup.zip")
        except CommandError as error:
            detail = _("The backup could not be made. %(cause)s") % {"cause": error}
            raise Problem(503, "unavailable", detail) from error
        download = TemporaryFile(dir=settings.DATA_DIR)  # noqa: SIM115
        with file.open("rb") as made:
            shutil.copyfileobj(made, download)
    download.seek(0)
    return download


def unpack(file: Path, folder: Path) -> bool:
    """Unpack and check a backup. Returns whether an older version wrote it."""
    try:
        with ZipFile(file) as archive:
            for name in (SECRET, DATABASE):
                with archive.open(name) as packed, (folder / name).open("wb") as out:
                    shutil.copyfileobj(packed, out)
        _check_integrity(folder / DATABASE)
        applied = query(folder / DATABASE, "SELECT app, name FROM django_migrations")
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
    return not set(loader.graph.leaf_nodes()) <= set(applied)


def query(database: Path, statement: str) -> list[Any]:
    with closing(sqlite3.connect(database)) as opened, opened:
        return opened.execute(statement).fetchall()


def _require_room(folder: Path) -> None:
    """Refuse to fill the data folder's disk, which holds the copy and its zip for a moment."""
    if folder.stat().st_dev != settings.DATA_DIR.stat().st_dev:
        return
    size = database_file().stat().st_size if connection.vendor == "sqlite" else postgresql.size()
    needed = size * 3 // 2 + SPARE_BYTES
    if shutil.disk_usage(folder).free < needed:
        raise OSError(errno.ENOSPC, f"its disk needs {needed // 1_000_000} MB free")


def _is_backup(file: Path) -> bool:
    try:
        with ZipFile(file) as archive:
            return set(archive.namelist()) == {DATABASE, SECRET}
    except (BadZipFile, OSError):
        return False


def _check_integrity(database: Path) -> None:
    if query(database, "PRAGMA quick_check(1)") != [("ok",)]:
        raise sqlite3.DatabaseError("it is damaged")
