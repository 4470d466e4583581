"""Recording while one stranger reads a costly page six times at once, over recording in peace."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from benchmarks.figures import Figure
from benchmarks.phone import PLAYERS, Phone
from benchmarks.speed.bench import Bench, League

READERS = 6
ROUNDS = 50
TURNS = 5
GAMES_A_TURN = 4
PAUSE = 0.05


def measure(bench: Bench) -> Iterator[Figure]:
    league = League.on(bench.server(EUCHRE_RATE_LIMITS="on"))
    cards = _cards_of_a_large_night(league)
    _hand_time(league, bench)  # To warm up.
    turns, statuses = [], []
    for _ in range(TURNS):
        usual, over = _hand_time(league, bench), threading.Event()
        with ThreadPoolExecutor(READERS) as pool:
            readers = [pool.submit(_read, league.server.port, cards, over) for _ in range(READERS)]
            try:
                slowed = _hand_time(league, bench)
            finally:
                over.set()
        statuses += [status for reader in readers for status in reader.result()]
        turns.append((slowed / usual, slowed, usual))
    if set(statuses) - {429} != {200}:
        raise RuntimeError(f"The cards were answered with {set(statuses)}")
    ratio, slowed, usual = map(median, zip(*turns, strict=True))
    detail = f"{slowed:.1f} over {usual:.1f} ms, {statuses.count(200)} reads"
    yield Figure("a hand while a stranger reads paper cards", ratio, "×", most=3, detail=detail)
    league.server.close()


def _cards_of_a_large_night(other: League) -> str:
    """The path of a large night's cards, in a second league on the same server."""
    made = other.server.make_league()
    phone, nights = Phone(other.server.port, made["organiser_key"]), f"{made['slug']}/nights/"
    settings = {"name": "Large", "round_count": ROUNDS}
    night = f"{nights}{phone.call('POST', f'leagues/{nights}', settings).json['id']}/"
    phone.call("POST", f"leagues/{night}players/", {"players": PLAYERS, "same_people": True})
    phone.call("POST", f"leagues/{night}draw/")
    return f"/l/{night}paper/cards/"


def _read(port: int, path: str, over: threading.Event) -> list[int]:
    phone, statuses = Phone(port), []
    while not over.is_set():
        statuses.append(phone.send("GET", path).status)
    return statuses


def _hand_time(league: League, bench: Bench) -> float:
    """The median time of a hand, in milliseconds."""
    phone, took = league.phone(), []
    for _ in range(GAMES_A_TURN):
        path, hands = league.start_game(phone, bench.rng)
        for hand in hands:
            time.sleep(PAUSE)
            took.append(phone.call("POST", f"{path}hands/", hand).seconds * 1000)
    return median(took)
