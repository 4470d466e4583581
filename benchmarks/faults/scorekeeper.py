"""A phone that scores games, and sends each request again until it is answered."""

import threading
import time
from contextlib import suppress
from http.client import HTTPException
from random import Random

from benchmarks.faults.ledger import Ledger
from benchmarks.phone import Json, Phone, game_to_send, some_id

TIMEOUT = 180


class Scorekeeper:
    def __init__(self, port: int, league: Json, rng: Random, ledger: Ledger) -> None:
        self.phone = Phone(port, league["scorekeeper_key"], timeout=10)
        self.games = f"leagues/{league['slug']}/games/"
        self.rng, self.ledger = rng, ledger

    def score_until(self, stop: threading.Event) -> None:
        while not stop.is_set():
            start, hands = game_to_send(self.rng)
            whole = self.rng.random() < 0.2
            self.send("POST", self.games, start | {"hands": hands if whole else []})
            self.ledger.players[start["id"]] = start["players"]
            self.ledger.hands[start["id"]] = list(hands) if whole else []
            for hand in [] if whole else hands:
                if stop.wait(self.rng.uniform(0, 0.1)):
                    return
                self.record(start["id"], hand)

    def record(self, game: str, hand: Json) -> None:
        """Record a hand, sometimes by way of a mistake that is undone or corrected."""
        path, luck = f"games/{game}/hands/", self.rng.random()
        slip = {"id": hand["id"], "number": hand["number"], "kind": "redeal", "reason": "misdeal"}
        if luck < 0.05:
            self.send("POST", path, slip)
            self.send("PUT", f"{path}{hand['id']}/", hand)
        else:
            self.send("POST", path, hand)
        if luck > 0.9:  # Where this was the last hand, standings lose the game and gain it again.
            self.send("DELETE", f"{path}{hand['id']}/")
            hand = hand | {"id": some_id(self.rng)}
            self.send("POST", path, hand)
        self.ledger.hands[game].append(hand)

    def send(self, method: str, path: str, body: Json | None = None) -> None:
        deadline = time.monotonic() + TIMEOUT
        while time.monotonic() < deadline:
            with suppress(OSError, HTTPException):
                answer = self.phone.send(method, path, body)
                if answer.status in (200, 201):
                    self.ledger.answers += 1
                    return
                if answer.status != 503:
                    raise AssertionError(f"{method} {path} gave {answer.status}: {answer.body!r}")
            self.ledger.retries += 1
            time.sleep(0.2)
        raise AssertionError(f"{method} {path} had no answer in {TIMEOUT} s")
