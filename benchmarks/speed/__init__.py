"""Speed and memory over real HTTP, each beside its baseline or its target."""

from collections.abc import Iterator

from benchmarks.figures import Figure
from benchmarks.speed import (
    hall,
    history,
    large_table,
    outages,
    start,
    stranger,
    throughput,
    weekly_club,
)
from benchmarks.speed.bench import Bench


def measure_growth(bench: Bench) -> Iterator[Figure]:
    yield from history.measure_growth(bench)
    yield from weekly_club.measure_growth(bench)


MEASURES = {
    "throughput": throughput.measure,
    "hall": hall.measure,
    "stranger": stranger.measure,
    "outages": outages.measure,
    "start": start.measure,
    "large_table": large_table.measure,
    "growth": measure_growth,
    "freshness": history.measure_freshness,
    "rebuild": history.measure_rebuild,
}


def run(database: str, measures: list[str], hands: int, seed: int) -> Iterator[Figure]:
    with Bench(database, hands, seed) as bench:
        for name in measures:
            yield from MEASURES[name](bench)
