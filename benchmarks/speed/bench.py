"""The servers and leagues that the measures share."""

import math
import tempfile
import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any, Self

from django.utils.functional import cached_property

from benchmarks.phone import Answer, Phone, game_to_send
from tests.support.processes import ROOT
from tests.support.server import Server
from tests.support.services import Postgres

SMALL = 10_000
TIMEOUT = 900
WITH_BASELINE = {"DJANGO_SETTINGS_MODULE": "benchmarks.speed.baseline.settings", "PYTHONPATH": ROOT}


@dataclass(frozen=True)
class League:
    server: Any
    slug: str
    key: str

    @classmethod
    def on(cls, server: Any) -> Self:
        made = server.start().make_league()
        return cls(server, made["slug"], made["scorekeeper_key"])

    def phone(self) -> Phone:
        return Phone(self.server.port, self.key)

    def path(self, rest: str) -> str:
        return f"leagues/{self.slug}/{rest}"

    def start_game(self, phone: Phone, rng: Random) -> tuple[str, list[dict[str, Any]]]:
        """A new game's path, and the hands that will finish it."""
        start, hands = game_to_send(rng)
        phone.call("POST", self.path("games/"), start)
        return f"games/{start['id']}/", hands

    def wait_until_fresh(self, phone: Phone, pause: float = 0.02) -> Answer:
        """The first answer that is up to date."""
        deadline = time.monotonic() + TIMEOUT
        while not (answer := phone.call("GET", self.path("standings/"))).json["up_to_date"]:
            if time.monotonic() > deadline:
                raise RuntimeError(f"Standings never caught up:\n{self.server.log[-2000:]}")
            time.sleep(pause)
        return answer


class Bench(ExitStack):
    def __init__(self, database: str, hands: int, seed: int) -> None:
        super().__init__()
        self.hands, self.rng = hands, Random(seed)
        self.postgres = Postgres(durable=True).start() if database == "postgres" else None
        if self.postgres:
            self.callback(self.postgres.stop)

    def server(self, **env: object) -> Any:
        """A server with an empty database, not yet started."""
        folder = Path(self.enter_context(tempfile.TemporaryDirectory(prefix="euchre-bench-")))
        server = Server(folder, env=env, postgres=self.postgres)
        self.callback(server.close)
        return server

    @cached_property
    def small(self) -> League:
        return self._filled(SMALL)

    @cached_property
    def large(self) -> League:
        return self._filled(self.hands)

    def _filled(self, hands: int) -> League:
        """A league on a server of its own, so that the small league's tables are small."""
        league = League.on(self.server(PYTHONPATH=ROOT))
        print(f"Playing {hands:,} hands…", flush=True)
        code = f"from benchmarks.speed.fill_league import fill; fill({league.slug!r}, {hands})"
        league.server.manage("shell", "--no-imports", "--command", code, timeout=3600)
        league.wait_until_fresh(league.phone(), pause=1)
        if self.postgres:
            self.postgres.execute("VACUUM ANALYZE", league.server.database)
        return league


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[math.ceil(share * len(values)) - 1]
