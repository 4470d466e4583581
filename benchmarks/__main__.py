"""`./run bench`: docs/speed.md and docs/faults.md say what each measure does."""

import argparse
import sys

from benchmarks import faults, speed


def main() -> None:
    parser = argparse.ArgumentParser(prog="./run bench", description="Measure the product.")
    parser.add_argument(
        "measures",
        nargs="*",
        metavar="MEASURE",
        help=f"{', '.join(speed.MEASURES)} or faults; by default, all but faults",
    )
    parser.add_argument("--database", choices=["sqlite", "postgres"], help="both by default")
    parser.add_argument("--hands", type=int, default=1_000_000, help="in the large league")
    parser.add_argument("--kills", type=int, default=100, help="in the fault test")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    for name in set(options.measures) - {*speed.MEASURES, "faults"}:
        parser.error(f"there is no measure {name!r}")
    held = []
    for database in [options.database] if options.database else ["sqlite", "postgres"]:
        print(f"\n{database}", flush=True)
        timed = [name for name in speed.MEASURES if name in (options.measures or speed.MEASURES)]
        if timed:
            held.append(speed.run(database, timed, options.hands, options.seed))
        if "faults" in options.measures:
            held.append(faults.run(database, options.kills, options.seed))
    sys.exit(not all(held))


main()
