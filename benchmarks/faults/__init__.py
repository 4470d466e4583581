"""The fault test: phones score games while the processes under them are killed."""

import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.faults.checks import faults_in
from benchmarks.faults.injector import FaultInjector
from benchmarks.faults.ledger import Ledger
from benchmarks.faults.scorekeeper import Scorekeeper
from benchmarks.figures import Figure
from benchmarks.phone import Json
from tests.support.server import Server
from tests.support.services import Postgres

PHONES = 8


def run(database: str, kills: int, seed: int) -> Iterator[Figure]:
    postgres = Postgres().start() if database == "postgres" else None
    with tempfile.TemporaryDirectory(prefix="euchre-faults-") as folder:
        server = Server(Path(folder), postgres=postgres)
        try:
            league, ledger, killed = score_under_faults(server, kills, seed)
            faults = faults_in(server, league, ledger)
        finally:
            server.close()
            if postgres:
                postgres.kill()
    print(*(f"{count:>5} × {name}" for name, count in sorted(killed.items())), *faults, sep="\n")
    yield Figure("kills", killed.total(), least=kills)
    yield Figure("hands acknowledged", sum(map(len, ledger.hands.values())))
    yield Figure("games acknowledged", len(ledger.hands))
    yield Figure("requests sent again", ledger.retries)
    yield Figure("imports", len(ledger.imports))
    yield Figure("lost, doubled, half stored or unlike a rebuild", len(faults), most=0)


def score_under_faults(server: Any, kills: int, seed: int) -> tuple[Json, Ledger, Counter[str]]:
    """Score on an empty server while killing it. Returns the league, ledger and count of kills."""
    rng, ledger, stop = Random(seed), Ledger(), threading.Event()
    injector = FaultInjector(server, rng, ledger)
    injector.kill_in_first_migration()
    league = server.start().make_league()
    phones = [Scorekeeper(server.port, league, Random(rng.random()), ledger) for _ in range(PHONES)]
    with ThreadPoolExecutor(PHONES) as pool:
        scoring = [pool.submit(phone.score_until, stop) for phone in phones]
        try:
            injector.inject(kills, is_scoring=lambda: not any(each.done() for each in scoring))
        finally:
            stop.set()
    for each in scoring:
        each.result()
    return league, ledger, injector.kills
