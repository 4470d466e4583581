"""PostgreSQL and Redis, each on a free loopback port with data of its own."""

import atexit
import os
import shutil
import signal
import subprocess
import tempfile
import uuid
from contextlib import suppress
from pathlib import Path

import psycopg
import redis

from tests.support.processes import Process, free_port, listens, program, wait_for


class Redis(Process):
    """It saves nothing, so it comes back empty."""

    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        command = [program("redis-server", "redis-server"), "--bind", "127.0.0.1"]
        command += ["--port", self.port, "--save", "", "--dir", folder]
        super().__init__(command, folder / "redis.log", lambda: listens(self.port))

    def client(self):
        return redis.Redis.from_url(self.url)

    def empty(self):
        with self.client() as client:
            client.flushall()


class Postgres(Process):
    """`durable` syncs to disk, which only a benchmark needs: a kill loses nothing without it."""

    stop_signal = signal.SIGINT  # On SIGTERM it waits for its clients to leave.

    def __init__(self, durable=False):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb = Path(program("initdb", "postgresql", also_in=debian))
        # It refuses to run as root, and nobody else can enter pytest's folders.
        folder = Path(tempfile.mkdtemp(prefix="euchre-postgres-"))
        atexit.register(shutil.rmtree, folder, ignore_errors=True)
        options = {"cwd": folder}
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
            options["user"] = "nobody"
        # Text is ordered as in English, as on most servers and unlike in SQLite.
        setup = "-D data -U euchre -A trust -E UTF8 --locale=C --locale-provider=icu --no-sync"
        command = [initdb, *setup.split(), "--icu-locale=en"]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, **options)
        self.port = free_port()
        command = [initdb.with_name("postgres"), "-D", "data", "-h", "127.0.0.1", "-k", ""]
        command += ["-p", self.port, "-N", "300", *([] if durable else ["-F"])]
        super().__init__(command, folder / "log", self._answers, **options)

    def url(self, database="postgres"):
        return f"postgresql://euchre@127.0.0.1:{self.port}/{database}"

    def execute(self, statement, database="postgres"):
        with psycopg.connect(self.url(database), autocommit=True) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None

    def create_database(self, template="template0"):
        name = f"euchre_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return name

    def start(self, wait=True):
        def started():
            # After a kill it refuses to start until the last of its old processes has gone.
            return Process.start(self, wait=False) and (not wait or self._answers())

        wait_for(started, f"PostgreSQL to start; see {self.log_file}")
        return self

    def send(self, number):
        """Each of its children leads a group of its own."""
        pid = self.child.pid
        children = subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout.split()
        for each in [pid, *map(int, children)]:
            with suppress(ProcessLookupError):
                os.kill(each, number)

    def _answers(self):
        with suppress(psycopg.OperationalError):
            return self.execute("SELECT 1")
