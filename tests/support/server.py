"""The product, started as a user starts it."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import requests

from tests.support.client import Client
from tests.support.processes import ROOT, Process, free_port, wait_for
from tests.support.services import Redis

RUN = [sys.executable, str(ROOT / "run")]
# Browsers trust localhost as they trust https. This name gets what a phone gets on home Wi-Fi.
LAN_HOST = "kitchen.test"


def environment(data_dir, **changes):
    """This process's environment without its settings. A change to None unsets a variable."""
    ours = ("EUCHRE_", "DJANGO_", "CELERY_", "DATABASE_URL", "REDIS_URL")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    usual = {"EUCHRE_DATA_DIR": data_dir, "EUCHRE_VENV": sys.prefix, "EUCHRE_RATE_LIMITS": "off"}
    usual["EUCHRE_DAILY_BACKUPS"] = "off"  # Each would cost a process.
    usual["PYTHONDONTWRITEBYTECODE"] = None  # Compiling at every start would double its time.
    return {name: str(v) for name, v in (kept | usual | changes).items() if v is not None}


class Server:
    """On SQLite with its own worker or, given `postgres`, with Redis and a separate worker."""

    def __init__(self, folder, *arguments, env=None, postgres=None, database=None, command=RUN):
        self.folder, self.data_dir = folder, folder / "data"
        self.command = command
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.lan_url = f"http://{LAN_HOST}:{self.port}"
        self.postgres, self.database, self.redis, self.worker = postgres, database, None, None
        services = {}
        if postgres:
            self.database = database or postgres.create_database()
            self.redis = Redis(folder)
            services = {"DATABASE_URL": postgres.url(self.database), "REDIS_URL": self.redis.url}
        self.env = environment(self.data_dir, **services | (env or {}))
        options = {"env": self.env, "cwd": folder}
        web = [*command, *arguments, "--port", self.port]
        self.web = Process(web, folder / "web.log", self.answers, **options)
        if postgres:
            self.worker = Process([*command, "worker"], folder / "worker.log", **options)

    @property
    def log(self):
        return "".join(each.log for each in (self.web, self.worker) if each and each.child)

    def start(self):
        """Start whichever of its processes are not running."""
        for each in filter(None, (self.redis, self.worker, self.web)):
            each.start()
        return self

    def stop(self):
        for each in filter(None, (self.web, self.worker)):
            each.stop()

    def kill(self):
        for each in filter(None, (self.web, self.worker)):
            each.kill()

    def close(self):
        self.kill()
        if self.redis:
            self.redis.kill()

    def answers(self):
        with suppress(requests.ConnectionError), self.client() as client:
            return client.get("/healthz") is not None

    def client(self, key=None):
        return Client(self.url, key)

    def manage(self, *arguments, check=True, **options):
        """Run `./run ARGUMENTS` on this server's data."""
        command = [*self.command, *map(str, arguments)]
        options = {"env": self.env, "cwd": self.folder, "timeout": 600} | options
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert not (check and done.returncode), f"{arguments} failed:\n{done.stdout}{done.stderr}"
        return done

    def python(self, code):
        """What some Python prints, when run on this server's data."""
        return self.manage("shell", "--no-imports", "--command", code).stdout.strip()

    def sql(self, statement):
        """Run a statement on its database from outside, and return any rows."""
        if self.postgres:
            return self.postgres.execute(statement, self.database)
        with closing(sqlite3.connect(self.data_dir / "euchre.sqlite3", timeout=20)) as db, db:
            return db.execute(statement).fetchall()

    def make_league(self, name="Tuesday Night", **fields):
        """The API's answer: slug, organiser_key and scorekeeper_key."""
        with self.client() as client:
            return client.call("POST", "leagues/", {"name": name, **fields})

    def standings(self, league, **filters):
        """The rows of a league's standings, once they are up to date."""
        path = f"leagues/{league['slug']}/standings/"

        def fresh():
            answer = client.call("GET", path, params=filters)
            return answer["up_to_date"] and answer

        with self.client(league["organiser_key"]) as client:
            return wait_for(fresh, "fresh standings")["rows"]
