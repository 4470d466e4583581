"""The fault test: phones score games while the processes under them are killed."""

import tempfile
import threading
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import Any

from benchmarks.faults.blows import Blows
from benchmarks.faults.checks import faults_in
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
            league, ledger, dealt = weather(server, kills, seed)
            faults = faults_in(server, league, ledger)
        finally:
            server.close()
            if postgres:
                postgres.kill()
    print(*(f"{count:>5} × {name}" for name, count in sorted(dealt.items())), *faults, sep="\n")
    yield Figure("kills", dealt.total(), least=kills)
    yield Figure("hands acknowledged", sum(map(len, ledger.hands.values())))
    yield Figure("games acknowledged", len(ledger.hands))
    yield Figure("requests sent again", ledger.retries)
    yield Figure("imports", len(ledger.imports))
    yield Figure("lost, doubled, half stored or unlike a rebuild", len(faults), most=0)


def weather(server: Any, kills: int, seed: int) -> tuple[Json, Ledger, Counter[str]]:
    """Takes a server with an empty database. Returns its league, the ledger and the blows."""
    rng, ledger, calm = Random(seed), Ledger(), threading.Event()
    blows = Blows(server, rng, ledger)
    blows.kill_in_first_migration()
    league = server.start().make_league()
    phones = [Scorekeeper(server.port, league, Random(rng.random()), ledger) for _ in range(PHONES)]
    with ThreadPoolExecutor(PHONES) as pool:
        scoring = [pool.submit(phone.score_until, calm) for phone in phones]
        try:
            blows.deal(kills, going_on=lambda: not any(each.done() for each in scoring))
        finally:
            calm.set()
    for each in scoring:
        each.result()
    return league, ledger, blows.dealt
