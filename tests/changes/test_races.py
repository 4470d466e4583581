"""Copies that are kept while others write."""

from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

import psycopg
import pytest

from tests.support.copies import Copy
from tests.support.making import FOUR
from tests.support.nights import Evening

pytestmark = pytest.mark.postgres
HAND = {"maker": 0, "tricks": 3}


def test_copies_kept_while_writers_race_end_equal_to_the_league(server):
    league, done = server.make_league(), Event()
    slug, path = league["slug"], f"leagues/{league['slug']}/"

    def client():
        return server.client(league["organiser_key"])

    def score(seed):
        api, random = client(), Random(seed)
        for _game in range(4):
            day = f"20{random.randint(10, 25)}-03-06"
            made = api.call("POST", f"{path}games/", {"players": FOUR, "played_at": day})
            game = f"games/{made['id']}/"
            for _hand in range(random.randint(1, 4)):
                api.call("POST", f"{game}hands/", HAND)
            api.call(
                *random.choice([("DELETE", game), ("POST", f"{game}call-time/"), ("GET", game)])
            )

    def organise():
        api = client()
        for number in range(4):
            twin = api.call("POST", f"{path}players/", {"name": f"Twin {number}"})["name"]
            merge = api.call("POST", f"{path}merges/", {"duplicate": "Bo", "kept": twin})
            api.call("PATCH", f"{path}players/{ana}/", {"name": f"Ana {number % 2}"})
            api.call("DELETE", f"{path}merges/{merge['id']}/")

    def run_night():
        for number in (1, 2, 3):
            night.start(number)
            night.do(f"rounds/{number}/take-back/")
            night.start(number)
            night.api.call("POST", f"{night.game(number, 1)}hands/", HAND)
            night.do(f"rounds/{number}/call-time/")

    def keep(copy):
        while not done.is_set():
            copy.follow()
        return copy.follow()

    night = Evening(client(), slug, 4)
    ana = night.ids["Ana"]
    with ThreadPoolExecutor(7) as pool:
        kept = [pool.submit(keep, Copy(client(), slug)) for _ in range(2)]
        writers = [pool.submit(score, seed) for seed in range(3)]
        try:
            for each in [*writers, pool.submit(organise), pool.submit(run_night)]:
                each.result()
        finally:
            done.set()
    whole = Copy(client(), slug).league()
    assert sum(kind == "game" for kind, _id in whole) > 5
    assert [each.result() for each in kept] == [whole, whole]


def test_a_write_that_commits_late_is_listed_and_holds_up_no_reader(server):
    league = server.make_league()
    api = server.client(league["organiser_key"])
    copy = Copy(api, league["slug"])

    def start():
        return api.call("POST", f"{copy.path}games/", {"players": FOUR})["id"]

    late = start()
    with psycopg.connect(server.postgres.url(server.database)) as writer:
        writer.execute(
            "UPDATE games_game SET counts = false, listed = false WHERE uuid = %s", [late]
        )
        assert copy.follow()["game", late]["counts"] is True
        early = start()
        assert ("game", early) in copy.follow()
    assert copy.follow()["game", late]["counts"] is False
    assert copy.changes() == []
