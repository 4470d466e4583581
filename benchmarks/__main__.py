"""`./run bench`: docs/speed.md and docs/faults.md say what each measure does."""

import argparse
import signal
import sys
from itertools import chain

from benchmarks import faults, speed
from benchmarks.figures import Figure, table

DATABASES = {"sqlite": "SQLite", "postgres": "PostgreSQL and Redis"}


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description="Measure the product.")
    parser.add_argument(
        "measures",
        nargs="*",
        metavar="MEASURE",
        help=f"{', '.join(speed.MEASURES)} or faults; by default, all but faults",
    )
    parser.add_argument("--database", choices=DATABASES, help="both by default")
    parser.add_argument("--hands", type=int, default=1_000_000, help="in the large league")
    parser.add_argument("--kills", type=int, default=100, help="in the fault test")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in set(options.measures) - {*speed.MEASURES, "faults"}:
        parser.error(f"there is no measure {name!r}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that its servers end too.
    timed = [name for name in speed.MEASURES if name in (options.measures or speed.MEASURES)]
    found: dict[str, list[Figure]] = {}
    for database in [options.database] if options.database else DATABASES:
        print(f"\n{DATABASES[database]}", flush=True)
        figures = speed.run(database, timed, options.hands, options.seed) if timed else ()
        if "faults" in options.measures:
            figures = chain(figures, faults.run(database, options.kills, options.seed))
        for figure in figures:
            print(figure, flush=True)
            found.setdefault(DATABASES[database], []).append(figure)
    print(f"\n{table(found)}")
    sys.exit(not all(figure.holds for figure in chain(*found.values())))


main()
