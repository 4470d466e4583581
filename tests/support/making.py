"""Leagues and games for tests that run in this process."""

import json

from django.test import Client

import scoring
from euchre_league.games import services
from euchre_league.leagues.access import Actor
from euchre_league.leagues.keys import link_of, token_of
from euchre_league.leagues.services import found_league

FOUR = ["Ana", "Bo", "Cy", "Di"]


class Api:
    """The API as one key sees it. Paths are under /api/v1/, and bodies are JSON."""

    def __init__(self, key=None):
        self.key = key
        self.client = Client(enforce_csrf_checks=True)

    def send(self, method, path, body=None, **headers):
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        if self.key:
            headers["Authorization"] = f"Bearer {self.key}"
        data = body if isinstance(body, bytes) else "" if body is None else json.dumps(body)
        path = path if path.startswith(("/", "http")) else f"/api/v1/{path}"
        return self.client.generic(method, path, data, "application/json", headers=headers)

    def call(self, method, path, body=None, **headers):
        """The JSON of a success."""
        answer = self.send(method, path, body, **headers)
        assert answer.status_code in (200, 201), answer.content
        return answer.json()

    def refusal(self, method, path, body=None, **headers):
        """The JSON of a problem."""
        answer = self.send(method, path, body, **headers)
        assert answer["Content-Type"] == "application/problem+json", answer.content
        assert answer.json()["status"] == answer.status_code
        return answer.json()


class Club:
    """A league, with its API as an organiser, a scorekeeper and a stranger see it."""

    def __init__(self, name="Tuesday Euchre", **fields):
        self.league, self.organiser_key, self.scorekeeper_key = found_league(name, **fields)
        self.slug = self.league.slug
        self.path = f"leagues/{self.slug}/"
        self.organiser = Api(token_of(self.organiser_key))
        self.scorekeeper = Api(token_of(self.scorekeeper_key))
        self.stranger = Api()

    def play(self, players=FOUR, played_at=None, **body):
        """Store a game, as in `club.play(final=[10, 4])`, and return its row."""
        new = services.NewGame(scoring.read_game(body), players, played_at)
        return services.start_game(self.league, new, Actor(self.scorekeeper_key.pk))[0]

    def browser(self, key=None):
        """A client for pages that has opened a key's link: the organiser's, unless told."""
        client = Client()
        client.get(link_of(key or self.organiser_key))
        return client
