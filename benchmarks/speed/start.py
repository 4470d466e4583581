"""From the command to the first page, once installed."""

import time
from collections.abc import Iterator
from statistics import median
from typing import Any

from benchmarks.figures import Figure
from benchmarks.phone import Phone
from benchmarks.speed.bench import Bench

STARTS = 3


def measure(bench: Bench) -> Iterator[Figure]:
    """Time a first start, which makes the tables and collects static files, and a second."""
    rounds = []
    for _ in range(STARTS):
        server = bench.server()
        if server.redis:
            server.redis.start()
        rounds.append([_seconds_to_home(server), _seconds_to_home(server)])
        server.close()
    for name, took in zip(("the first time", "after that"), zip(*rounds, strict=True), strict=True):
        detail = f"slowest {max(took):.2f} s"
        yield Figure(f"`./run` to its first page, {name}", median(took), "s", most=3, detail=detail)


def _seconds_to_home(server: Any) -> float:
    started = time.perf_counter()
    server.web.start(wait=False)
    while not _shows_home(server.port):
        if not server.web.running:
            raise RuntimeError(server.log)
        time.sleep(0.01)
    seconds = time.perf_counter() - started
    server.web.stop()
    return seconds


def _shows_home(port: int) -> bool:
    try:
        return bool(Phone(port).call("GET", "/"))
    except ConnectionError:
        return False
