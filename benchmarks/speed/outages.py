"""Recording with Redis or the worker away, over recording with both at work."""

import time
from collections.abc import Iterator
from statistics import median

from benchmarks.figures import Figure
from benchmarks.speed.bench import Bench, League

GAMES = 30
# Standings get this long between games, as at real tables, so that they don't slow the baseline.
PAUSE = 0.05


def measure(bench: Bench) -> Iterator[Figure]:
    if not bench.postgres:
        return
    league = League.on(bench.server())
    redis, worker = league.server.redis, league.server.worker
    _last_hand(league, bench)  # To warm up.
    usual = _last_hand(league, bench)
    outages = {
        "Redis frozen": redis.freeze,
        "Redis killed": redis.kill,
        "the worker killed": worker.kill,
    }
    for name, cause in outages.items():
        league.server.start()
        cause()
        took = _last_hand(league, bench)
        detail = f"{took:.1f} over {usual:.1f} ms"
        yield Figure(f"a last hand with {name}", took / usual, "×", most=1.5, detail=detail)
    league.server.close()


def _last_hand(league: League, bench: Bench) -> float:
    """The median milliseconds of a game's last hand, the only one that sends a message."""
    phone, took = league.phone(), []
    for _ in range(GAMES):
        path, hands = league.start_game(phone, bench.rng)
        answers = [phone.call("POST", f"{path}hands/", hand) for hand in hands]
        took.append(answers[-1].seconds * 1000)
        time.sleep(PAUSE)
    return median(took)
