"""Speed and memory over real HTTP, each beside its baseline or its target."""

from benchmarks.speed import hall, history, start, throughput
from benchmarks.speed.bench import Bench

MEASURES = {
    "throughput": throughput.measure,
    "hall": hall.measure,
    "start": start.measure,
    "growth": history.measure_growth,
    "freshness": history.measure_freshness,
    "rebuild": history.measure_rebuild,
}


def run(database: str, measures: list[str], hands: int, seed: int) -> bool:
    """Prints a line for each figure, and says whether all met their targets."""
    held = True
    with Bench(database, hands, seed) as bench:
        for name in measures:
            for figure in MEASURES[name](bench):
                print(figure, flush=True)
                held &= figure.holds
    return held
