"""A light HTTP client, since the load shares its cores with the server that it measures."""

import gzip
import http.client
import json
import time
from random import Random
from typing import Any, NamedTuple
from uuid import UUID

import scoring
from scoring.made_up import made_up_game

Json = dict[str, Any]

PLAYERS = [f"Player {number}" for number in range(1, 201)]
# The share of each in a made-up league.
VARIANTS = {"standard": 85, "bid": 8, "three_handed": 5, "bid_double": 2}


class Answer(NamedTuple):
    status: int
    body: bytes
    etag: str
    seconds: float

    @property
    def json(self) -> Json:
        return dict(json.loads(self.body))


class Phone:
    """One kept connection to a server on loopback."""

    def __init__(self, port: int, key: str = "", timeout: float = 60) -> None:
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=timeout)
        self.headers = {"Content-Type": "application/json", "Accept-Encoding": "gzip"}
        if key:
            self.headers["Authorization"] = f"Bearer {key}"

    def send(self, method: str, path: str, body: Json | None = None, etag: str = "") -> Answer:
        """Send a request. A path with no leading slash is under /api/v1/."""
        path = path if path.startswith("/") else f"/api/v1/{path}"
        headers = self.headers | ({"If-None-Match": etag} if etag else {})
        data = None if body is None else json.dumps(body).encode()
        started = time.perf_counter()
        try:
            self.connection.request(method, path, data, headers)
            response = self.connection.getresponse()
            content = response.read()
        except (OSError, http.client.HTTPException):
            self.connection.close()
            raise
        seconds = time.perf_counter() - started
        if response.getheader("Content-Encoding") == "gzip":
            content = gzip.decompress(content)
        return Answer(response.status, content, response.getheader("ETag", ""), seconds)

    def call(self, method: str, path: str, body: Json | None = None) -> Answer:
        """Send a request, and raise unless it succeeds."""
        answer = self.send(method, path, body)
        if answer.status not in (200, 201):
            raise RuntimeError(f"{method} {path} gave {answer.status}: {answer.body[:500]!r}")
        return answer


def some_game(rng: Random) -> tuple[scoring.Game, list[str]]:
    """A finished game, and who played it."""
    (variant,) = rng.choices(list(VARIANTS), list(VARIANTS.values()))
    rules = scoring.rules_for(variant, None)
    return made_up_game(rules, rng), rng.sample(PLAYERS, rules.seats)


def game_to_send(rng: Random) -> tuple[Json, list[Json]]:
    """The body that starts a game, and its hands as a phone sends them."""
    game, players = some_game(rng)
    while game.time_called:
        game, players = some_game(rng)
    start = {"id": some_id(rng), "variant": game.rules.variant.name, "players": players}
    hands = [
        {"id": some_id(rng), "number": number, **hand.as_dict()}
        for number, hand in enumerate(game.hands, 1)
    ]
    return start | {"first_dealer": game.first_dealer}, hands


def some_id(rng: Random) -> str:
    return str(UUID(int=rng.getrandbits(128), version=4))
