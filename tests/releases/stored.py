"""A release's sample, laid out as that release left it: a data folder, a backup or PostgreSQL."""

import base64
import hashlib
import hmac
import json
import sqlite3
import subprocess
import sys
from contextlib import closing
from zipfile import ZipFile

import psycopg

from tests.support.processes import ROOT

SECRET = "made up for the sample " * 3 + "!"
# Django fills these itself while it migrates.
MADE_BY_MIGRATING = ("django_", "sqlite_", "auth_permission")
MIGRATE = """
import django, json, sys
django.setup()
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
executor = MigrationExecutor(connection)
executor.loader = MigrationLoader(connection, replace_migrations=False)
executor.migrate([tuple(each) for each in json.loads(sys.argv[1])])
"""


def open_sample(release, file=":memory:"):
    database = sqlite3.connect(file)
    database.executescript((release / "database.sql").read_text("utf-8"))
    return closing(database)


def tables_of(database):
    return [
        name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type='table'")
    ]


def token_of(key_id):
    """A key as the first release signed it, worked out apart from today's code."""
    salted = hashlib.sha256(f"euchre_league.key{SECRET}".encode()).digest()
    signature = hmac.digest(salted, key_id.encode(), "sha256")
    return key_id + base64.b32encode(signature[:20]).decode().lower()


def as_data_folder(release, server, folder=None):
    folder = folder or server.data_dir
    folder.mkdir()
    (folder / "secret").write_text(f"{SECRET}\n")
    with open_sample(release, folder / "euchre.sqlite3"):
        pass


def as_backup(release, server):
    as_data_folder(release, server, old := server.folder / "old")
    with ZipFile(backup := server.folder / "backup.zip", "w") as archive:
        for name in ("secret", "euchre.sqlite3"):
            archive.write(old / name, name)
    server.manage("restore", backup)


def as_postgresql(release, server):
    """Runs the release's own migrations, and copies the sample's rows in."""
    server.env["EUCHRE_SECRET"] = SECRET
    with open_sample(release) as sample, psycopg.connect(server.env["DATABASE_URL"]) as target:
        latest = sample.execute("SELECT app, max(name) FROM django_migrations GROUP BY app")
        command = [sys.executable, "-c", MIGRATE, json.dumps(latest.fetchall())]
        settings = {"DJANGO_SETTINGS_MODULE": "euchre_league.settings"}
        subprocess.run(command, env=server.env | settings, cwd=ROOT, check=True)
        target.execute("SET TIME ZONE 'UTC'")
        for table in (each for each in tables_of(sample) if not each.startswith(MADE_BY_MIGRATING)):
            rows = sample.execute(f"SELECT * FROM {table}")
            columns = ", ".join(f'"{each[0]}"' for each in rows.description)
            with target.cursor().copy(f"COPY {table} ({columns}) FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        for table, last in sample.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0"):
            if not table.startswith(MADE_BY_MIGRATING):
                target.execute("SELECT setval(pg_get_serial_sequence(%s, 'id'), %s)", [table, last])
