"""Measures what a long history costs, in a large league beside a small one."""

import subprocess
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median
from typing import Any

from benchmarks.figures import Figure
from benchmarks.phone import Phone
from benchmarks.speed.bench import Bench, League, percentile
from benchmarks.speed.results import Follower, pages_of_a_day, pages_of_a_league

SAMPLES = 60
GAMES = 60
REBUILD = """
from django.db import transaction
from euchre_league.leagues.revisions import raise_revision
from euchre_league.leagues.models import League
import time
with transaction.atomic():
    raise_revision(League.objects.get(slug={slug!r}).pk, rebuild=True)
print(time.time())
"""


def measure_growth(bench: Bench) -> Iterator[Figure]:
    """Time each read in both leagues, just after a new game, so that no cache can answer it."""
    leagues = [bench.small, bench.large]
    followers = [Follower(league) for league in leagues]
    phones = [league.phone() for league in leagues]
    took: dict[str, list[list[float]]] = {}
    for _ in range(SAMPLES):
        for side, (league, phone) in enumerate(zip(leagues, phones, strict=True)):
            reads = _one_of_each(league, phone, bench.rng)
            reads["changes"] = followers[side].catch_up(phone)
            for name, seconds in reads.items():
                took.setdefault(name, [[], []])[side].append(seconds)
    yield from growth_figures("large over small", took)


def growth_figures(title: str, took: dict[str, list[list[float]]]) -> Iterator[Figure]:
    """A ratio for each read, from its seconds in the small league and in the large one."""
    for name, sides in took.items():
        # Turn by turn, since a machine's speed can change in the middle of a run.
        ratio = median(large / small for small, large in zip(*sides, strict=True))
        small, large = (median(each) * 1000 for each in sides)
        detail = f"{large:.1f} over {small:.1f} ms"
        yield Figure(f"{title}: {name}", ratio, "×", most=1.5, detail=detail)


def _one_of_each(league: League, phone: Phone, rng: Random) -> dict[str, float]:
    path, hands = league.start_game(phone, rng)
    answers = [phone.call("POST", f"{path}hands/", hand) for hand in hands]
    game = answers[-1].json
    player = game["players"][0]["id"]
    season = phone.call("GET", league.path("seasons/")).json["results"][0]["id"]
    took = {
        "recording a hand": median(answer.seconds for answer in answers),
        "standings": league.wait_until_fresh(phone).seconds,
    }
    reads = {
        "the standings page": f"/l/{league.slug}/",
        "a player's page": f"/l/{league.slug}/players/{player}/",
        "the list of games": league.path("games/"),
        "the page of games": f"/l/{league.slug}/games/",
        **pages_of_a_league(league.slug, season),
        **pages_of_a_day(league.slug, game["played_at"][:10]),
        "a game's picture": f"/g/{game['id']}/preview.png",
    }
    return took | {name: phone.call("GET", path).seconds for name, path in reads.items()}


def measure_freshness(bench: Bench) -> Iterator[Figure]:
    phone = bench.large.phone()
    took = [_seconds_to_fresh(bench.large, phone, bench.rng) for _ in range(GAMES)]
    detail = f"median {median(took):.2f} s"
    yield Figure(
        "last hand to fresh standings, p95", percentile(took, 0.95), "s", most=1, detail=detail
    )


def measure_rebuild(bench: Bench) -> Iterator[Figure]:
    large = bench.large
    other = League.on(large.server)
    phone, done = other.phone(), threading.Event()
    with ThreadPoolExecutor() as pool:
        started = float(large.server.python(REBUILD.format(slug=large.slug)))
        memory = pool.submit(_until, done, lambda: _megabytes(large.server))
        fresh = pool.submit(_until, done, lambda: _seconds_to_fresh(other, phone, bench.rng))
        try:
            large.wait_until_fresh(large.phone(), pause=0.5)
        finally:
            done.set()
        seconds = time.time() - started
    yield Figure("rebuilding the large league", seconds, "s", most=180)
    yield Figure("rebuild: memory", max(memory.result()), "MB", most=400)
    took = fresh.result()
    detail = f"{len(took)} games, slowest {max(took):.2f} s"
    yield Figure(
        "rebuild: another league to fresh, p95", percentile(took, 0.95), "s", most=1, detail=detail
    )


def _seconds_to_fresh(league: League, phone: Phone, rng: Random) -> float:
    path, hands = league.start_game(phone, rng)
    for hand in hands:
        started = time.perf_counter()
        phone.call("POST", f"{path}hands/", hand)
    league.wait_until_fresh(phone)
    return time.perf_counter() - started


def _until(done: threading.Event, sample: Callable[[], float]) -> list[float]:
    samples = [sample()]
    while not done.wait(0.5):
        samples.append(sample())
    return samples


def _megabytes(server: Any) -> float:
    """The resident size of the largest web or worker process, with the helpers that it started."""
    groups = {str(each.child.pid) for each in (server.web, server.worker) if each}
    table = subprocess.check_output(["ps", "-Aww", "-o", "pgid=,pid=,ppid=,rss=,args="], text=True)
    sizes: Counter[str] = Counter()
    for group, pid, parent, size, *command in map(str.split, table.splitlines()):
        if group in groups:
            is_helper = "-c" in command or "-m" in command  # Forked processes show `run`.
            sizes[parent if is_helper else pid] += int(size)
    return max(sizes.values()) / 1024
