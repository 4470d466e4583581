"""Run as `python -m benchmarks.luck`, or name one part: `python -m benchmarks.luck odds`."""

from argparse import ArgumentParser

from benchmarks.luck import costs, odds, ratings

PARTS = {
    "ratings": ratings.report,
    "other_tables": ratings.report_other_tables,
    "odds": odds.report,
    "costs": costs.report,
}

parser = ArgumentParser(prog="python -m benchmarks.luck", description=__doc__)
parser.add_argument("part", nargs="?", choices=PARTS)
chosen = parser.parse_args().part
for part in [chosen] if chosen else PARTS:
    PARTS[part]()
