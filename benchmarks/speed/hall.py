"""A hall: 50 tables scoring, far faster than people play, while 200 phones watch."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from random import Random

from benchmarks.figures import Figure
from benchmarks.phone import Answer, Json, Phone
from benchmarks.speed.bench import Bench, League, percentile

TABLES, WATCHERS = 50, 200
SECONDS = 60
SECONDS_A_HAND = 3
POLL_SECONDS = 1.5  # As the page at the table does.


class Table:
    def __init__(self, league: League, rng: Random) -> None:
        self.league, self.rng, self.phone = league, rng, league.phone()
        self.games = [league.start_game(self.phone, rng)]
        self.sent_at: dict[tuple[int, int], float] = {}  # by game and hand
        self.took: list[float] = []
        self.lags: list[float] = []
        self.errors = 0

    def score(self, until: float) -> None:
        while True:
            path, hands = self.games[-1]
            for hand in hands:
                time.sleep(self.rng.uniform(0, 2 * SECONDS_A_HAND))
                if time.monotonic() > until:
                    return
                self.sent_at[len(self.games) - 1, hand["number"]] = time.monotonic()
                if answer := self._try(self.phone, "POST", f"{path}hands/", hand):
                    self.took.append(answer.seconds)
            self.games.append(self.league.start_game(self.phone, self.rng))

    def watch(self, delay: float, over: threading.Event) -> None:
        """Follows each game to its end, and notes how long after its sending it saw each hand."""
        phone, game, seen, etag = Phone(self.league.server.port), 0, 0, ""
        while not over.wait(delay):
            path, hands = self.games[game]
            asked = time.monotonic()
            answer = self._try(phone, "GET", path, etag=etag)
            now = time.monotonic()
            delay = asked + POLL_SECONDS - now
            if answer and answer.status == 200:
                count, etag = len(answer.json["hands"]), answer.etag
                news = range(seen + 1, count + 1)
                self.lags += [now - self.sent_at[game, each] for each in news]
                seen = count
            if seen == len(hands) and game + 1 < len(self.games):
                game, seen, etag, delay = game + 1, 0, "", 0

    def _try(
        self, phone: Phone, method: str, path: str, body: Json | None = None, etag: str = ""
    ) -> Answer | None:
        with suppress(OSError, HTTPException):
            if (answer := phone.send(method, path, body, etag)).status in (200, 201, 304):
                return answer
        self.errors += 1
        return None


def measure(bench: Bench) -> Iterator[Figure]:
    league = League.on(bench.server())
    tables = [Table(league, Random(bench.rng.random())) for _ in range(TABLES)]
    over, until = threading.Event(), time.monotonic() + SECONDS
    with ThreadPoolExecutor(TABLES + WATCHERS) as pool:
        watching = [
            pool.submit(tables[each % TABLES].watch, bench.rng.uniform(0, POLL_SECONDS), over)
            for each in range(WATCHERS)
        ]
        try:
            list(pool.map(lambda table: table.score(until), tables))
            time.sleep(2 * POLL_SECONDS)
        finally:
            over.set()
    for watcher in watching:
        watcher.result()
    took = [each * 1000 for table in tables for each in table.took]
    lags = [each for table in tables for each in table.lags]
    unseen = len(took) * WATCHERS // TABLES - len(lags)
    errors = sum(table.errors for table in tables) + unseen
    yield Figure("hall: errors, and hands that a watcher missed", errors, most=0)
    detail = f"{len(took)} hands, median {percentile(took, 0.5):.0f} ms"
    yield Figure("hall: recording, p95", percentile(took, 0.95), "ms", most=100, detail=detail)
    yield Figure("hall: furthest that a watcher was behind", max(lags), "s", most=2)
    league.server.close()
