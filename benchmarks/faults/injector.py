"""Kills the server's processes in several ways, and starts each again as systemd would."""

import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from datetime import date, timedelta
from functools import partial
from itertools import count
from random import Random
from typing import Any

import requests

from benchmarks.faults.ledger import Ledger
from benchmarks.phone import PLAYERS, Json
from tests.support.processes import wait_for

GAMES_IN_A_FILE = 1500
ROUNDS_AN_IMPORT = 4
ANSWERS_BETWEEN = 20
MIGRATING = "SELECT 1 FROM pg_locks WHERE mode = 'AccessExclusiveLock' AND locktype = 'relation'"


class FaultInjector:
    def __init__(self, server: Any, rng: Random, ledger: Ledger) -> None:
        self.server, self.rng, self.ledger = server, rng, ledger
        self.kills: Counter[str] = Counter()

    def kinds(self) -> dict[str, Callable[[], object]]:
        server = self.server
        if not server.postgres:
            return {
                "the embedded server killed": partial(self.kill, server.web),
                "the embedded server killed in mid-import": partial(
                    self.kill_in_import, server.web
                ),
            }
        return {
            "the web server killed": partial(self.kill, server.web),
            "the worker killed": partial(self.kill, server.worker),
            "the worker killed in mid-import": partial(self.kill_in_import, server.worker),
            "PostgreSQL killed": partial(self.kill, server.postgres),
            "PostgreSQL killed in mid-import": partial(self.kill_in_import, server.postgres),
            "Redis frozen, then killed": self.freeze_redis,
            "Redis emptied, then killed": self.empty_redis,
        }

    def inject(self, most: int, is_scoring: Callable[[], bool]) -> None:
        """Inject each kind of fault in a shuffled order, while hands are being recorded."""
        names = self._rounds()
        while self.kills.total() < most and is_scoring():
            self.wait_for_answers(is_scoring)
            time.sleep(self.rng.uniform(0, 0.5))
            self.kinds()[name := next(names)]()
            self.kills[name] += 1
        self.wait_for_answers(is_scoring)

    def _rounds(self) -> Iterator[str]:
        for number in count():
            with_imports = number % ROUNDS_AN_IMPORT == 0
            names = [name for name in self.kinds() if with_imports or "import" not in name]
            yield from self.rng.sample(names, len(names))

    def wait_for_answers(self, is_scoring: Callable[[], bool] = lambda: True) -> None:
        enough = self.ledger.answers + ANSWERS_BETWEEN
        wait_for(lambda: self.ledger.answers >= enough or not is_scoring(), "hands to be recorded")

    def kill(self, process: Any) -> None:
        process.kill()
        time.sleep(self.rng.uniform(0, 0.5))
        process.start()

    def freeze_redis(self) -> None:
        self.server.redis.freeze()
        self.wait_for_answers()
        if self.rng.random() < 0.5:
            self.server.redis.thaw()
            self.wait_for_answers()
        self.kill(self.server.redis)

    def empty_redis(self) -> None:
        self.server.redis.empty()
        self.wait_for_answers()
        self.kill(self.server.redis)

    def kill_in_import(self, process: Any) -> None:
        wait_for(self._catch_an_import, "an import that is still running")
        self.kill(process)

    def _catch_an_import(self) -> bool:
        """Start an import in a new league, and return whether it is still running."""
        league = wait_for(self._new_league, "a league to import into")
        path = f"leagues/{league['slug']}/"
        with self.server.client(league["organiser_key"]) as client:
            made = client.call("POST", f"{path}imports/", files={"file": ("old.csv", self._file())})
            self.ledger.imports.append((league, made["id"], GAMES_IN_A_FILE))
            wait_for(lambda: client.call("GET", f"{path}games/")["results"], "its first games")
            return bool(client.call("GET", f"{path}imports/{made['id']}/")["status"] == "running")

    def kill_in_first_migration(self) -> None:
        """Kill the server while it migrates. If that moment is missed, start afresh."""
        wait_for(self._cut_off_a_migration, "a migration that is still running")
        self.kills["the server killed in mid-migration"] += 1

    def _cut_off_a_migration(self) -> bool:
        server = self.server
        server.web.start(wait=False)
        while not (caught := self._is_migrating()) and not server.answers():
            assert server.web.running, server.log
            time.sleep(0.005)
        server.web.kill()
        if not caught:
            if server.postgres:
                server.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
            for file in server.data_dir.glob("euchre.sqlite3*"):
                file.unlink()
        return caught

    def _is_migrating(self) -> bool:
        if self.server.postgres:
            return bool(self.server.postgres.execute(MIGRATING, self.server.database))
        file = self.server.data_dir / "euchre.sqlite3"
        if not file.with_name(f"{file.name}-wal").exists():
            return False
        try:
            with closing(sqlite3.connect(file, timeout=0)) as connection:
                connection.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return True
        return False

    def _new_league(self) -> Json | None:
        with suppress(AssertionError, requests.ConnectionError):
            return dict(self.server.make_league())
        return None

    def _file(self) -> str:
        rows = ["Date,Team 1,Team 2,Score 1,Score 2"]
        for number in range(GAMES_IN_A_FILE):
            day = date(2020, 1, 1) + timedelta(days=number // 10)
            a, b, c, d = self.rng.sample(PLAYERS[:24], 4)
            rows.append(f"{day},{a} & {b},{c} & {d},10,{self.rng.randrange(10)}")
        return "\n".join(rows)
