"""Migrating at the start: backed up first, and all or nothing."""

import signal
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.support.processes import ROOT

# Killed after a migration's tables are made and before it is recorded: the worst moment.
KILLED_RUN = """
import os, signal
from django.db.migrations.recorder import MigrationRecorder
from euchre_league.server.cli import main
MigrationRecorder.record_applied = lambda *_: os.kill(os.getpid(), signal.SIGKILL)
main(["clearsessions"])
"""


@pytest.fixture
def behind(start_server):
    """A server whose database lacks one migration."""
    server = start_server(start=False)
    server.sql("DROP TABLE django_session")
    server.sql("DELETE FROM django_migrations WHERE app = 'sessions'")
    server.sql("INSERT INTO server_pulse VALUES ('kept', '2026-03-06 19:30:00')")
    return server


def test_a_kill_in_mid_migration_changes_nothing_and_the_next_start_finishes(behind):
    killed = subprocess.run([sys.executable, "-c", KILLED_RUN], env=behind.env, cwd=ROOT)
    assert killed.returncode == -signal.SIGKILL
    with pytest.raises(Exception, match=r"no such table|does not exist"):
        behind.sql("SELECT 1 FROM django_session")

    behind.manage("clearsessions")
    assert behind.sql("SELECT count(*) FROM django_session") == [(0,)]
    assert behind.sql("SELECT part FROM server_pulse") == [("kept",)]


def test_processes_that_start_together_migrate_once(behind):
    with ThreadPoolExecutor() as pool:
        list(pool.map(behind.manage, ["clearsessions"] * 2))
    assert behind.sql("SELECT count(*) FROM django_migrations WHERE app = 'sessions'") == [(1,)]


@pytest.mark.sqlite
def test_sqlite_is_copied_before_it_is_migrated(behind):
    told = behind.manage("clearsessions").stderr
    [copy] = (behind.data_dir / "backups").iterdir()
    assert told == f"Upgrading the database. A copy of it is in {copy}\n"
    with closing(sqlite3.connect(copy)) as old:
        assert old.execute("SELECT part FROM server_pulse").fetchall() == [("kept",)]
        assert not old.execute("SELECT 1 FROM django_migrations WHERE app = 'sessions'").fetchall()


@pytest.mark.sqlite
def test_a_database_from_a_later_version_is_refused_in_one_line(behind):
    behind.sql("INSERT INTO django_migrations VALUES (999, 'server', '9999_later', '2030-01-01')")
    [line] = behind.manage("--port", behind.port, check=False).stderr.splitlines()
    assert line.endswith("a later version wrote it (server.9999_later). Install that version.")


@pytest.mark.sqlite
def test_a_file_that_is_no_database_is_refused_in_one_line(behind):
    (behind.data_dir / "euchre.sqlite3").write_text("Ana 10, Bo 7\n" * 100)
    [line] = behind.manage("--port", behind.port, check=False).stderr.splitlines()
    assert line.endswith("euchre.sqlite3: file is not a database")
