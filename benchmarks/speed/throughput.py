"""Hands recorded a second, over rows inserted a second by a bare view."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.figures import Figure
from benchmarks.phone import Json, Phone
from benchmarks.speed.bench import WITH_BASELINE, Bench, League

CLIENTS = 8
ROUNDS = 15
GAMES_A_CLIENT = 12

Calls = list[tuple[str, Json]]


def measure(bench: Bench) -> Iterator[Figure]:
    league = League.on(bench.server(**WITH_BASELINE))
    phones = [league.phone() for _ in range(CLIENTS)]
    rounds = []
    for _ in range(1 + ROUNDS):
        hands = [_whole_games(league, phone, bench) for phone in phones]
        rows: list[Calls] = [[("rows/", {"maker": 0, "tricks": 3})] * len(each) for each in hands]
        bare, ours = _rate(phones, rows), _rate(phones, hands)
        league.wait_until_fresh(phones[0])
        rounds.append((ours / bare, ours, bare))
    ratio, ours, bare = map(median, zip(*rounds[1:], strict=True))  # The first warms up.
    detail = f"{ours:.0f} hands/s, {bare:.0f} rows/s"
    yield Figure("hands recorded, over a bare insert", ratio, "×", least=0.3, detail=detail)
    league.server.close()


def _whole_games(league: League, phone: Phone, bench: Bench) -> Calls:
    """The calls that play some games to their ends, so that standings are at work meanwhile."""
    games = [league.start_game(phone, bench.rng) for _ in range(GAMES_A_CLIENT)]
    return [(f"{path}hands/", hand) for path, hands in games for hand in hands]


def _rate(phones: list[Phone], work: list[Calls]) -> float:
    def send(phone: Phone, calls: Calls) -> None:
        for path, body in calls:
            phone.call("POST", path, body)

    started = time.perf_counter()
    with ThreadPoolExecutor(len(phones)) as pool:
        list(pool.map(send, phones, work))
    return sum(map(len, work)) / (time.perf_counter() - started)
