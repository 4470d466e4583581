"""Time the costliest seating requests in CPU seconds: python -m tools.time_charts"""

from collections.abc import Callable
from functools import partial
from time import process_time

from scoring.seating import MAX_ROUNDS, chart, reseat


def seconds(call: Callable[[], object]) -> float:
    start = process_time()
    call()
    return process_time() - start


def main() -> None:
    baseline = seconds(lambda: sum(number % 7 for number in range(10_000_000)))
    sizes = (14, 6), (101, 9), (200, 12), (200, 198), (199, MAX_ROUNDS)
    calls: dict[str, Callable[[], object]] = {
        f"chart({players}, {rounds})": partial(chart, players, rounds) for players, rounds in sizes
    }
    night = reseat([], range(100), 9)
    calls["reseat 101 for 5 more"] = partial(reseat, night[:4], range(101), 5, planned=night[4:])
    print(f"{'baseline loop':24}{baseline:5.2f} s")
    for name, call in calls.items():
        took = seconds(call)
        print(f"{name:24}{took:5.2f} s {took / baseline:5.2f} × baseline")


if __name__ == "__main__":
    main()
