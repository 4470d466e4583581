"""Migrates the database at the start, in one transaction, after copying an SQLite one."""

import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from euchre_league.leagues.models import Key
from euchre_league.server.backups.files import copy_database
from euchre_league.server.in_use import mark_in_use
from euchre_league.server.lock import locked
from euchre_league.server.outage import in_one_line

BACKUPS_KEPT = 5
ADVISORY_LOCK = int.from_bytes(b"euchre")
LOST_SECRET = (
    "{} was missing, so a new secret was made, and the links to this database's leagues won't "
    "open. Put the old secret there and start again, or give out new links with recover_key."
)


def upgrade_or_exit() -> None:
    try:
        mark_in_use()
        if connection.vendor != "sqlite":
            require_utf8()
        upgrade()
        if settings.SECRET_IS_NEW and Key.objects.exists():
            print(LOST_SECRET.format(settings.SECRET_FILE), file=sys.stderr)
    except (DatabaseError, sqlite3.Error, OSError) as error:
        sys.exit(f"Can't use the database {connection.settings_dict['NAME']}: {in_one_line(error)}")
    finally:
        connection.close()  # A forked process must not inherit it.


def require_utf8() -> None:
    connection.ensure_connection()
    encoding = connection.connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        raise DatabaseError(
            f"its encoding is {encoding}, which can't hold every name. Make one with "
            "`createdb --template template0 --encoding UTF8`, and restore any data into that."
        )


def upgrade() -> None:
    with _one_process_at_a_time():
        if not _has_migrations_to_apply():
            return
        is_new = not MigrationRecorder(connection).applied_migrations()
        if connection.vendor == "sqlite" and not is_new:
            print(f"Upgrading the database. A copy of it is in {_back_up()}", file=sys.stderr)
        elif connection.vendor == "sqlite":  # Or DATABASE_URL was forgotten.
            print(f"Making a new database, {connection.settings_dict['NAME']}", file=sys.stderr)
        # Django records a migration that makes indexes only after committing it, so a kill in
        # between would leave one that can be neither skipped nor run again.
        with connection.constraint_checks_disabled(), transaction.atomic():
            call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


def _has_migrations_to_apply() -> bool:
    executor = MigrationExecutor(connection)
    loader = executor.loader
    for app, name in loader.applied_migrations.keys() - loader.disk_migrations.keys():
        if app in loader.migrated_apps:
            raise DatabaseError(f"a later version wrote it ({app}.{name}). Install that version.")
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    if connection.vendor == "sqlite":
        with locked(settings.DATA_DIR / "upgrade.lock"):
            yield
        return
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_xact_lock(%s)", [ADVISORY_LOCK])
        # A table can't be altered while checks of an earlier migration's rows are pending.
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
        yield


def _back_up() -> Path:
    folder: Path = settings.DATA_DIR / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    draft = folder / "unfinished"
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)
    copy_database(draft)
    backup = draft.replace(folder / f"before-upgrade-{timezone.now():%Y-%m-%d-%H%M%S}.sqlite3")
    for old in sorted(folder.glob("before-upgrade-*.sqlite3"))[:-BACKUPS_KEPT]:
        old.unlink()
    return backup
