"""A large league out and in again, over HTTP, beside storing its games with no file between.

python -m benchmarks.exporting [HANDS]
"""

import gzip
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from tests.support.server import Server


def figures(server: Server, league: dict[str, str]) -> list[Any]:
    return [row | {"player": row["player"]["name"]} for row in server.standings(league)]


def measure(server: Server, hands: int) -> None:
    old, new = server.make_league(), server.make_league()
    started = time.perf_counter()
    fill = f"from benchmarks.speed.fill_league import fill; fill({old['slug']!r}, {hands})"
    server.manage("shell", "--no-imports", "--command", fill, timeout=None)
    baseline = time.perf_counter() - started

    def tell(what: str, since: float) -> None:
        spent = time.perf_counter() - since
        print(f"{what}: {spent:.0f} s, {spent / baseline:.2f} of the baseline", flush=True)

    tell(f"{hands} hands made up and stored", started)
    started = time.perf_counter()
    data = server.client(old["organiser_key"]).get(f"leagues/{old['slug']}/export/").content
    tell("exported", started)
    print(f"{len(data) / 2**20:.0f} MB, or {len(gzip.compress(data, 6)) / 2**20:.0f} compressed")

    api, imports = server.client(new["organiser_key"]), f"leagues/{new['slug']}/imports/"
    started = time.perf_counter()
    made = api.call("POST", imports, files={"file": data})
    while made["status"] == "running":
        time.sleep(1)
        made = api.call("GET", f"{imports}{made['id']}/")
    tell(f"{made['games_added']} games imported", started)
    if figures(server, new) != figures(server, old):
        sys.exit(f"The standings differ. {made['problems'][:3]}")
    print("The standings are the same.")


def main(hands: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            measure(server.start(), hands)
        finally:
            server.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 500_000)
