"""From the command to the first page, once installed."""

import time
from collections.abc import Iterator
from statistics import median

from benchmarks.phone import Phone
from benchmarks.speed.bench import Bench, Figure

STARTS = 5


def measure(bench: Bench) -> Iterator[Figure]:
    server = bench.server()
    took = []
    for _ in range(STARTS):
        server.web.stop()
        started = time.perf_counter()
        server.web.start(wait=False)
        while not _shows_home(server.port):
            time.sleep(0.01)
        took.append(time.perf_counter() - started)
    detail = f"slowest of {STARTS}: {max(took):.2f} s"
    yield Figure("./run to its first page", median(took), "s", most=3, detail=detail)
    server.close()


def _shows_home(port: int) -> bool:
    try:
        return bool(Phone(port).call("GET", "/"))
    except ConnectionError:
        return False
