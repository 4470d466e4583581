"""How imports grow with the file, and what they cost a table in play.

python -m benchmarks.importing [ROWS]
"""

import csv
import io
import multiprocessing
import resource
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from pathlib import Path
from random import Random
from statistics import quantiles

from euchre_league.exchange.parsers.parse import read_here
from euchre_league.exchange.parsers.results import Choices
from scoring import rules_for
from scoring.made_up import made_up_sheet
from tests.support.server import Server

NAMES = [f"Member {number} of the club" for number in range(200)]
HEADERS = {
    "games": "Date,Team 1,Team 2,Score 1,Score 2",
    "hands": "Date,Game,Team 1,Team 2,Hand,Caller,Alone,Tricks",
    "score_cards": "Date,Game,Name,Partner,Opponent 1,Opponent 2,"
    + ",".join(f"Hand {n},Called {n}" for n in range(1, 13)),
}


def lines(shape: str) -> Iterator[str]:
    rng = Random(1)
    rules = rules_for("standard", {"hands": 12} if shape == "score_cards" else {})
    sheets = [made_up_sheet(rules, rng) for _ in range(1000)]
    sheets = [s for s in sheets if all(line.hand.kind == "played" for line in s.lines)]
    for game in range(sys.maxsize):
        seats, sheet = rng.sample(NAMES, 4), rng.choice(sheets)
        day = date(2000, 1, 1) + timedelta(game // 40)
        teams = f"{seats[0]} & {seats[2]},{seats[1]} & {seats[3]}"
        facts = [line.facts for line in sheet.lines]
        if shape == "games":
            yield f"{day},{teams},{sheet.scores[0]},{sheet.scores[1]}"
        for number, each in enumerate(facts if shape == "hands" else (), 1):
            caller = seats[each.maker or 0]
            yield f"{day},{game},{teams},{number},{caller},{each.alone},{each.tricks}"
        for seat in (0, 2, 1, 3) if shape == "score_cards" else ():
            names = (seats[(seat + step) % 4][:10] for step in (0, 2, 1, 3))
            calls = ("vx"[bool(f.alone)] * (f.maker == seat) for f in facts)
            hands = (f"{f.points[seat % 2]},{call}" for f, call in zip(facts, calls, strict=True))
            yield ",".join([str(day), str(game), *names, *hands])


def sheet_of(shape: str, rows: int) -> bytes:
    body = (line for _, line in zip(range(rows), lines(shape), strict=False))
    return "\n".join([HEADERS[shape], *body]).encode()


def cpu_seconds(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def reading_cost(shape: str, rows: int) -> str:
    data = sheet_of(shape, rows)
    ours = cpu_seconds(lambda: read_here(data, Choices(), {}))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    plain = cpu_seconds(lambda: list(csv.reader(io.StringIO(data.decode()))))
    return (
        f"{shape}, {rows} rows, {len(data) / 2**20:.0f} MB: {ours:.1f} s of CPU, "
        f"{ours / plain:.0f} times csv.reader; peak {peak} MB"
    )


def while_importing(server: Server, rows: int) -> None:
    league = server.make_league()
    api, path = server.client(league["organiser_key"]), f"leagues/{league['slug']}/"

    def record_hands() -> Iterator[float]:
        game = api.call("POST", f"{path}games/", {"players": NAMES[:4], "rules": {"target": 500}})
        for _ in range(40):
            started = time.perf_counter()
            api.call("POST", f"games/{game['id']}/hands/", {"maker": 0, "tricks": 3})
            yield 1000 * (time.perf_counter() - started)
            time.sleep(0.05)

    idle = [each for _ in range(5) for each in record_hands()]
    file = {"file": sheet_of("games", rows)}
    started = time.perf_counter()
    made = api.call("POST", f"{path}imports/", files=file)
    answered, busy = time.perf_counter() - started, list[float]()
    while made["status"] == "running":
        busy += record_hands()
        made = api.call("GET", f"{path}imports/{made['id']}/")
    spent = time.perf_counter() - started
    print(f"{made['games_added']} games: answered in {answered:.0f} s, stored in {spent:.0f} s")
    for name, times in {"idle": idle, "importing": busy}.items():
        cuts = quantiles(times, n=20)
        print(f"a hand, {name}: median {cuts[9]:.0f} ms, p95 {cuts[18]:.0f}, most {max(times):.0f}")


def main(rows: int) -> None:
    for shape in HEADERS:
        for count in (rows // 10, rows):
            with multiprocessing.get_context("spawn").Pool(1) as fresh:
                print(fresh.apply(reading_cost, (shape, count)), flush=True)
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        try:
            while_importing(server.start(), rows)
        finally:
            server.close()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200_000)
